// The folder that holds everything the host keeps, with its small settings file and its log.
import { join, resolve } from "node:path";
import * as v from "valibot";
import { between, readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { mixSeed } from "../../game/core/random.ts";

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
  /** Where a backup lies while it is being restored. */
  readonly upload: string;
  /** Tells whether a running server uses this folder, without giving its path away. */
  readonly fingerprint: string;
  /** A newer version wrote this folder, so nothing in it may be changed. */
  readonly isNewer: boolean;
  #settings: HostFile;

  constructor(path: string) {
    this.path = resolve(path);
    this.pictures = join(this.path, "pictures");
    this.database = join(this.path, "lianliankan.db");
    this.backups = join(this.path, "backups");
    this.upload = join(this.path, "upload.backup");
    const text = attempt(() => Deno.readTextFileSync(this.#file))?.trim() ?? "";
    this.isNewer = (readJson(v.object({ v: v.number() }), text)?.v ?? 0) > DATA_FORMAT;
    this.#settings = readJson(HostFileSchema, text) ?? { v: DATA_FORMAT };
    this.create();
    this.fingerprint = mixSeed(attempt(() => Deno.realPathSync(this.path)) ?? this.path).toString(16);
  }

  /** Makes the folder if it is missing. */
  create(): void {
    if (!this.isNewer) attempt(() => Deno.mkdirSync(this.pictures, { recursive: true }));
  }

  get settings(): Readonly<HostFile> {
    return this.#settings;
  }

  /** The change lasts for this run even if the file can't be written. The rename makes the write atomic. */
  remember(changes: Partial<HostFile>): void {
    this.#settings = { ...this.#settings, ...changes };
    if (this.isNewer) return;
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
      if (Deno.statSync(file).size > LIMITS.logFile) Deno.renameSync(file, `${file}.old`);
    });
  };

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
