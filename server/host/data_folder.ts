// The folder that holds everything the host keeps, with its small settings file and its log.
import { join, resolve } from "node:path";
import * as v from "valibot";
import { between, readJson } from "../../game/core/json.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { mixSeed } from "../../game/core/random.ts";
import { FolderLock } from "./folder_lock.ts";

/** The version of the folder as a whole. It stands in host.json, so it can be read without opening the database. */
export const DATA_FORMAT = 1;
export const DATA_PATH_VARIABLES = ["HOME", "XDG_DATA_HOME", "LOCALAPPDATA"];

const PortSchema = between(1, 65535);
const HostFileSchema = v.object({
  v: v.literal(DATA_FORMAT),
  /** The port to use when none is named. */
  port: v.optional(PortSchema),
  /** The LAN address that the host picked. */
  address: v.optional(v.string()),
  /** The address at which others were last told to join. */
  origin: v.optional(v.string()),
  /** Where the latest launch listened. */
  running: v.optional(v.object({ host: v.string(), port: PortSchema })),
  /** The latest launch quit cleanly, and so left no write-ahead log. */
  closed: v.optional(v.literal(true)),
  /** The notice that the host has yet to dismiss. */
  damage: v.optional(
    v.object({ date: v.number(), backup: v.nullable(v.number()), rescued: v.boolean(), file: v.string() }),
  ),
  /** Likewise, of single values. */
  mended: v.optional(v.object({
    date: v.number(),
    restored: v.number(),
    lost: v.number(),
    backup: v.nullable(v.number()),
    file: v.string(),
  })),
  /** Likewise: the date of a backup at quitting that holds what the database could not take. */
  rescued: v.optional(v.number()),
  /** An automatic backup was begun and not finished. */
  backupBegun: v.optional(v.literal(true)),
  backupFailure: v.optional(
    v.object({ date: v.number(), cause: v.picklist(["damaged", "pictures", "other"]) }),
  ),
});
type HostFile = v.InferOutput<typeof HostFileSchema>;

export function defaultDataPath(): string {
  const [home = ".", xdg, localAppData] = DATA_PATH_VARIABLES.map((name) => Deno.env.get(name) || undefined);
  if (Deno.build.os === "windows") return join(localAppData ?? home, "Lianliankan");
  if (Deno.build.os === "darwin") return join(home, "Library", "Application Support", "Lianliankan");
  return join(xdg ?? join(home, ".local", "share"), "lianliankan");
}

export class DataFolder {
  readonly path: string;
  readonly pictures: string;
  readonly database: string;
  readonly backups: string;
  /** The one copy of each picture that the automatic backups share. */
  readonly sharedPictures: string;
  readonly lock: FolderLock;
  /** Where a backup lies while it is being restored. */
  readonly upload: string;
  /** Tells whether a running server uses this folder, without giving its path away. */
  readonly fingerprint: string;
  /** A newer version wrote this folder, so nothing in it may be changed. */
  readonly isNewer: boolean;
  #settings: HostFile = { v: DATA_FORMAT };

  constructor(path: string) {
    this.path = resolve(path);
    this.pictures = join(this.path, "pictures");
    this.database = join(this.path, "lianliankan.db");
    this.backups = join(this.path, "backups");
    this.upload = join(this.path, "upload.backup");
    this.sharedPictures = join(this.backups, "pictures");
    this.lock = new FolderLock(this.path);
    this.isNewer = (readJson(v.object({ v: v.number() }), this.#text)?.v ?? 0) > DATA_FORMAT;
    this.readSettings();
    this.create();
    this.fingerprint = mixSeed(attempt(() => Deno.realPathSync(this.path)) ?? this.path).toString(16);
  }

  /** Makes the folder if it is missing. */
  create(): void {
    if (!this.isNewer) attempt(() => Deno.mkdirSync(this.pictures, { recursive: true }));
  }

  /** Makes and locks the folder again if it was deleted. False if another copy has done so first. */
  async reclaim(): Promise<boolean> {
    this.create();
    if (!await this.lock.renew()) return false;
    this.remember({});
    return true;
  }

  readSettings(): void {
    this.#settings = readJson(HostFileSchema, this.#text) ?? { v: DATA_FORMAT };
  }

  get settings(): Readonly<HostFile> {
    return this.#settings;
  }

  /** The change lasts for this run even if the file can't be written. The rename makes the write atomic. */
  remember(changes: Partial<HostFile>): void {
    this.#settings = { ...this.#settings, ...changes };
    if (this.isNewer || this.lock.isLost) return;
    attempt(() => {
      Deno.writeTextFileSync(`${this.#file}.new`, JSON.stringify(this.#settings, null, 2));
      Deno.renameSync(`${this.#file}.new`, this.#file);
    });
  }

  /** A full log starts again, keeping the one before it. */
  readonly log = (what: unknown): void => {
    if (this.isNewer) return;
    const file = join(this.path, "lianliankan.log");
    const entry = `${new Date().toISOString()} ${
      what instanceof Error ? what.stack ?? what.message : what
    }\n`;
    attempt(() => {
      Deno.writeTextFileSync(file, entry, { append: true });
      if (Deno.statSync(file).size > SERVER_LIMITS.logFile) Deno.renameSync(file, `${file}.old`);
    });
  };

  get #text(): string {
    return attempt(() => Deno.readTextFileSync(this.#file))?.trim() ?? "";
  }

  get #file(): string {
    return join(this.path, "host.json");
  }
}

/** Ignores a failure: the game can run without its folder, and the database reports when nothing is kept. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
