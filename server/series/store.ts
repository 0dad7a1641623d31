// The results of parties and lessons, each open only to those who own it and to the host.
import { versionOf } from "../../game/core/formats.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { mixSeed } from "../../game/core/random.ts";
import type { Update } from "../../game/room/events.ts";
import type { SavedRoom } from "../../game/room/saved.ts";
import {
  recordWithout,
  type SeriesRecord,
  type SeriesSummary,
  summariseRecord,
} from "../../game/series/record.ts";
import { contestantOf, type Identity, type Series } from "../../game/series/series.ts";
import { changesResults } from "../../game/series/secrets.ts";
import { nameKey } from "../../game/core/text.ts";
import { Queue } from "../../game/core/queue.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";
import type { PlayerStore } from "../players/store.ts";
import type { StoredPlayer } from "../players/stored_player.ts";

/** While its room is open a series is kept anew, so the entry remembers what must not come back. */
type Entry = {
  v: number;
  summary: SeriesSummary;
  /** Secrets and tokens. A merged player has those of both, so merging changes nothing here. */
  owners: string[];
  /** The secrets of the seats that had no player, by member id. A guest may yet become one. */
  seats?: Record<string, string>;
  /** Each seat's player by member id, for the seats that had one when the series was last kept. */
  players: Record<string, string>;
  /** The ids of deleted players and of their seats, and the digests of their names on the class list. */
  forgotten?: string[];
  deleted?: true;
};

export type Reader = { secrets: string[]; isHost: boolean };

export class SeriesStore {
  readonly #entries = new Map<string, Entry>();
  /** Records that are still being written, or couldn't be. They can be read all the same. */
  readonly #unwritten = new Map<string, Uint8Array>();
  /** One write at a time, so that an older record never lands on a newer one. */
  readonly #queue = new Queue();
  #lastWriteWorked = true;

  constructor(
    private readonly database: Database,
    private readonly players: Pick<PlayerStore, "withSecret" | "get">,
    private readonly report: (error: unknown) => void,
  ) {}

  /** An entry that is unreadable, or a newer release's, is left as it is. */
  async recover(): Promise<void> {
    for await (const { value } of this.database.scan(["series-index"])) {
      try {
        const entry = decodeStored<Entry>("seriesIndex", value);
        if (entry) this.#entries.set(entry.summary.id, entry);
      } catch (error) {
        this.report(error);
      }
    }
  }

  /** A room that is back after a start is kept anew, since a kill may have come before its results were written. */
  noteRoom(saved: SavedRoom, update?: Update): void {
    const { series } = saved.state;
    if (series && (!update || changesResults(series, update))) this.keep(saved);
  }

  /** Its owners are the room's maker and, if a party has changed hands, whoever saw it to its end. */
  keep(
    { state: { id: room, series, owner }, results = [], maker, tokens, former }: SavedRoom,
  ): void {
    const { id, phase } = series!;
    const known = this.#entries.get(id);
    if (known?.deleted || (results.length === 0 && phase !== "champion")) return;
    const at = known?.summary.at ?? Date.now();
    const record: SeriesRecord = { v: versionOf("series"), id, room, at, series: series!, rounds: results };
    const owners = known?.summary.isFinished
      ? known.owners
      : [maker, phase === "champion" && owner && tokens[owner]].flatMap((secret) =>
        secret ? [secret, this.#deviceOf(secret, room)] : []
      );
    this.#put(record, { players: {}, ...known, owners, seats: { ...known?.seats, ...former, ...tokens } });
    if (this.#entries.size > LIMITS.seriesKept) this.#erase(this.#entries.keys().next().value!);
  }

  /** The newest first. */
  list(reader: Reader): SeriesSummary[] {
    return [...this.#entries.keys()].flatMap((id) => this.find(id, reader) ?? []).sort((a, b) => b.at - a.at);
  }

  /** Null alike for a series that is not there and for one that is someone else's. */
  find(id: string, { secrets, isHost }: Reader): SeriesSummary | null {
    const entry = this.#entries.get(id);
    const mayRead = entry && !entry.deleted &&
      (isHost || entry.owners.some((owner) => secrets.includes(owner)));
    return mayRead ? entry.summary : null;
  }

  async read(id: string): Promise<SeriesRecord | null> {
    const record = await this.#stored(id);
    const entry = this.#entries.get(id);
    if (!record || !entry) return null;
    const players = Object.entries(this.#playersOf(entry)).filter(([seat]) =>
      contestantOf(record.series, seat)
    );
    return { ...record, players: Object.fromEntries(players) };
  }

  /** Changes a series whose room has closed or gone on to another. A change that gives null is not made. */
  async change(
    id: string,
    change: (record: SeriesRecord) => SeriesRecord | null,
  ): Promise<"not-found" | "not-kept" | null> {
    const entry = this.#entries.get(id);
    const record = await this.#stored(id);
    if (this.#entries.get(id) !== entry) return this.change(id, change);
    const changed = record && entry && !entry.deleted && change(record);
    if (!changed) return "not-found";
    this.#put(changed, entry);
    return await this.#queue.run(() => this.#lastWriteWorked) ? null : "not-kept";
  }

  async remove(id: string): Promise<boolean> {
    const known = this.#entries.get(id)!;
    const entry: Entry = {
      ...known,
      summary: { ...known.summary, group: null },
      owners: [],
      seats: {},
      players: {},
      deleted: true,
    };
    this.#entries.set(id, entry);
    const written = await this.#write(changesOf(id, entry, null));
    if (written) this.#unwritten.delete(id);
    else this.#entries.set(id, known);
    return written;
  }

  /** Where the class list was only typed in, a pupil is known by their name and their class alone. */
  async forgetPlayer({ id: player, name, group }: StoredPlayer): Promise<boolean> {
    for (const [id, entry] of this.#entries) {
      const players = this.#playersOf(entry);
      const marks = Object.keys(players).filter((member) => players[member] === player);
      if (group !== null && entry.summary.group === group) marks.push(digestOfName(name));
      if (marks.length === 0) continue;
      const marked = { ...entry, forgotten: [...new Set([...entry.forgotten ?? [], player, ...marks])] };
      this.#entries.set(id, marked);
      const record = await this.#stored(id);
      // If the room has kept the series meanwhile, it has left the player out already.
      if (record && this.#entries.get(id) === marked) this.#put(record, marked);
      if (record && !await this.#queue.run(() => this.#lastWriteWorked)) return false;
    }
    return true;
  }

  /** Drops the notes of deleted series whose rooms have closed. */
  keepOnlyRooms(isOpen: (room: string) => boolean): void {
    for (const [id, { deleted, summary }] of this.#entries) {
      if (deleted && !isOpen(summary.room)) this.#erase(id);
    }
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  async #stored(id: string): Promise<SeriesRecord | null> {
    const bytes = this.#unwritten.get(id) ?? await this.database.read(["series", id]);
    return bytes && decodeStored<SeriesRecord>("series", bytes);
  }

  /** The players as they are now: a merged one is followed, and a deleted one left out. */
  #playersOf({ players, seats = {} }: Pick<Entry, "players" | "seats">): Record<string, string> {
    return Object.fromEntries(
      Object.keys({ ...seats, ...players }).flatMap((seat) => {
        const player = seat in players
          ? this.players.get(players[seat])
          : this.players.withSecret(seats[seat]);
        return player ? [[seat, player.id]] : [];
      }),
    );
  }

  /** The pupil whom a seat was put under counts before the token that it was entered with. */
  #seatsOf(
    { contestants, gone }: Series,
    known: Pick<Entry, "players" | "seats">,
  ): Pick<Entry, "players" | "seats"> {
    const [players, seats] = [this.#playersOf(known), { ...known.seats }];
    for (const { id, player } of [...contestants, ...gone]) {
      if (player) players[id] = player;
      else if (player === null) { for (const noted of [players, seats]) delete noted[id]; }
    }
    for (const id in players) delete seats[id];
    return { players, seats };
  }

  /** The token of the device on which the holder of this secret was last in the room. */
  #deviceOf(secret: string, room: string): string {
    return this.players.withSecret(secret)?.entered.find((entry) => entry.room === room)?.token ?? secret;
  }

  #put(whole: SeriesRecord, known: Omit<Entry, "v" | "summary">): void {
    const { forgotten } = known;
    const isOut = ({ id = "", name, player }: Identity & { id?: string }): boolean => {
      // A deleted pupil's seat may since have been put under another.
      const pupil = player && this.players.get(player);
      return (pupil ? [pupil.id] : [id, digestOfName(name)]).some((mark) => forgotten!.includes(mark));
    };
    const record = forgotten ? recordWithout(whole, isOut) : whole;
    const { id } = record;
    const entry = {
      ...known,
      ...this.#seatsOf(record.series, known),
      v: versionOf("seriesIndex"),
      summary: summariseRecord(record),
    };
    const bytes = encode(record);
    this.#entries.set(id, entry);
    this.#unwritten.set(id, bytes);
    this.#write(changesOf(id, entry, bytes)).then((written) => {
      if (written && this.#unwritten.get(id) === bytes) this.#unwritten.delete(id);
    });
  }

  #erase(id: string): void {
    this.#entries.delete(id);
    this.#unwritten.delete(id);
    this.#write(changesOf(id, null, null));
  }

  #write(changes: Change[]): Promise<boolean> {
    return this.#queue.run(async () => this.#lastWriteWorked = await this.database.write(changes));
  }
}

function digestOfName(name: string): string {
  return mixSeed(nameKey(name)).toString(36);
}

function changesOf(id: string, entry: Entry | null, record: Uint8Array | null): Change[] {
  return [{ key: ["series-index", id], value: entry && encode(entry) }, {
    key: ["series", id],
    value: record,
  }];
}
