// The results of parties and lessons, each open only to those who own it and to the host.
import { versionOf } from "../../game/core/formats.ts";
import { Queue } from "../../game/core/queue.ts";
import type { Update } from "../../game/room/events.ts";
import type { RoomRefusal } from "../../game/room/messages.ts";
import type { SavedRoom } from "../../game/room/saved.ts";
import type { SeriesPage, SeriesRecord, SeriesSummary } from "../../game/series/record.ts";
import { changesResults } from "../../game/series/secrets.ts";
import { contestantOf, hasScores } from "../../game/series/series.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode, expectOwnKey } from "../db/stored_json.ts";
import type { PlayerDirectory } from "../players/directory.ts";
import { isProved, type StoredPlayer, tappedSecret } from "../players/stored_player.ts";
import { Catalogue, type PageRequest, type Reader } from "./catalogue.ts";
import { digestOfName, type Entry, type Kept, playersOf, toKeep } from "./entry.ts";
import { type Leader, refusalFor, surplusParty } from "./shares.ts";

class DamagedSeries extends Error {}

export class SeriesStore {
  readonly #catalogue = new Catalogue();
  /** By room, the entry of the series that it has now. The others stay on disk. */
  readonly #open = new Map<string, Entry>();
  /** By room, the IP address from which its series was started. */
  readonly #addresses = new Map<string, string>();
  /** The deleted series whose notes no room needs any more. */
  readonly #spentNotes: string[] = [];
  /** Corrections and deletions take turns, so that none brings back what another has removed. */
  readonly #queue = new Queue();

  constructor(
    private readonly database: Database,
    private readonly players: PlayerDirectory,
    private readonly recoveredRooms: () => SavedRoom[],
    private readonly report: (error: unknown) => void,
  ) {}

  /** A newer release's entry is left as it is. */
  async recover(): Promise<void> {
    const open = new Set(this.recoveredRooms().map(({ state }) => state.series?.id));
    for await (const { key, value } of this.database.scan(["series-index"])) {
      const entry = decodeStored<Entry>("seriesIndex", value);
      if (!entry) continue;
      const { id, room } = entry.summary;
      expectOwnKey(key, id);
      if (!entry.deleted) this.#catalogue.set(entry);
      if (open.has(id)) this.#open.set(room, entry);
      else if (entry.deleted) this.#spentNotes.push(id);
    }
  }

  /** Why the room may not start its series, if its results would find no place. `owner` is how its owner came in. */
  admit(saved: SavedRoom, owner?: { isHost: boolean; peer: string }): RoomRefusal | null {
    const { id: room, series } = saved.state;
    const { secret, isTeacher } = this.#leaderOf(saved);
    const isHost = owner?.isHost ?? false;
    const address = isHost || isTeacher ? undefined : owner?.peer;
    if (address === undefined) this.#addresses.delete(room);
    else this.#addresses.set(room, address);
    return refusalFor(this.#catalogue.all, { secret, isHost, isTeacher, address }, series!.kind, Date.now());
  }

  /** A room that is back after a start is kept anew, since a kill may have come before its results were written. */
  noteRoom(saved: SavedRoom, update?: Update): void {
    const { id: room, series } = saved.state;
    if (!series) return;
    if (!this.#isOpen({ id: series.id, room })) this.#open.delete(room);
    if (!update || changesResults(series, update)) this.#keep(saved);
  }

  forgetRoom(room: string): void {
    this.#open.delete(room);
    this.#addresses.delete(room);
  }

  /** Drops the notes of deleted series that no room has any more. */
  keepOnlyRooms(): void {
    for (const id of this.#spentNotes.splice(0)) this.#erase(id);
  }

  list(reader: Reader, request: PageRequest = {}): SeriesPage {
    return this.#catalogue.page(reader, request);
  }

  find(id: string, reader: Reader): SeriesSummary | null {
    return this.#catalogue.find(id, reader);
  }

  read(id: string): Promise<SeriesRecord | null> {
    return this.#withStored(id, ({ entry, record }) => {
      const seats = Object.entries(playersOf(entry, this.players));
      return {
        ...record,
        players: Object.fromEntries(seats.filter(([id]) => contestantOf(record.series, id))),
      };
    });
  }

  /** Changes a series whose room has closed or gone on to another. False if it is gone, or the change gives null. */
  async change(id: string, change: (record: SeriesRecord) => SeriesRecord | null): Promise<boolean> {
    return Boolean(
      await this.#changeStored(id, ({ entry, record }) => {
        const changed = change(record);
        return changed && toKeep(changed, entry, this.players);
      }),
    );
  }

  /** False if the database failed, and then the series stays. A room that still has it leaves a note behind. */
  remove({ id, room }: SeriesSummary): Promise<boolean> {
    return this.#queue.run(async () => {
      const known = this.#isOpen({ id, room }) ? this.#open.get(room)! : null;
      const note: Entry | null = known &&
        { v: known.v, summary: { ...known.summary, group: null }, owners: [], players: {}, deleted: true };
      if (note) this.#open.set(room, note);
      const isWritten = await this.database.write(changesOf(id, note, null));
      if (isWritten) this.#catalogue.delete(id);
      else if (this.#open.get(room) === note) this.#open.set(room, known!);
      return isWritten;
    });
  }

  /**
   * Reads only the player's own series and their class's, one at a time. Where the class list was only typed in, a
   * pupil is known by their name and their class alone. The player may already be gone from the directory.
   */
  async forgetPlayer({ id: player, name, group, secrets, madeBy }: StoredPlayer): Promise<boolean> {
    const { players } = this;
    const ids = [...this.#catalogue.playerIds].filter((id) =>
      id === player || players.get(id)?.id === player || players.wasDeleted(id)
    );
    const names = new Set([...ids, ...secrets]);
    for (const id of this.#catalogue.involving([...names], group)) {
      await this.#changeStored(id, ({ entry, record }) => {
        const marks = Object.entries({ ...entry.seats, ...entry.players }).flatMap(([seat, held]) =>
          !names.has(held) ? [] : seat in entry.players ? [seat, held] : [seat]
        );
        // Any teacher can give a class any name, so her pupils are known by name in her own lessons alone.
        const isTheirs = !madeBy ||
          entry.owners.some((owner) => players.get(madeBy)?.secrets.includes(owner));
        if (group !== null && entry.summary.group === group && isTheirs) marks.push(digestOfName(name));
        if (marks.length === 0) return null;
        const forgotten = [...new Set([...entry.forgotten ?? [], player, ...marks])];
        return toKeep(record, { ...entry, forgotten }, players);
      }).catch((error) => {
        // One that can't be read shows nobody, and must not keep the name in the rest.
        if (!(error instanceof DamagedSeries)) throw error;
        this.report(error);
      });
    }
    await this.database.flush();
    return !this.database.isWaiting(["series"]) || !this.database.health.isHeldUp();
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  /** Its owners are the room's maker, the player for whom it was made and, if a party has changed hands, whoever saw it to its end. */
  #keep(saved: SavedRoom): void {
    const { state: { id: room, owner }, results = [], maker, patron, tokens, former } = saved;
    const series = saved.state.series!;
    const { id, phase } = series;
    const known = this.#open.get(room);
    if (known ? known.deleted : !hasScores(series)) return;
    // After trouble with the disk, a room may come back as it was before its latest results.
    if (known && known.summary.rounds > results.length) return;
    const at = known?.summary.at ?? Date.now();
    const record: SeriesRecord = { v: versionOf("series"), id, room, at, series, rounds: results };
    const owners = known?.summary.isFinished
      ? known.owners
      : [maker, phase === "champion" && owner && tokens[owner]].flatMap((secret) =>
        secret ? [secret, this.#deviceOf(secret, room)] : []
      ).concat(patron ? [this.players.secretOf(patron), patron] : []);
    const seats = { ...known?.seats, ...former, ...tokens };
    const before = known ?? { players: {}, leader: this.#leaderOf(saved).secret };
    const kept = toKeep(record, { ...before, owners, seats }, this.players);
    this.#open.set(room, kept.entry);
    this.#put(kept, known ? undefined : this.#addresses.get(room));
    if (known || series.kind !== "party") return;
    const surplus = surplusParty(
      this.#catalogue.all,
      before.leader!,
      ({ summary }) => !this.#isOpen(summary),
    );
    if (surplus) this.#queue.run(() => this.#erase(surplus.summary.id));
  }

  /** Whoever runs the room now. A device that only tapped a name has a share of its own, and is no teacher. */
  #leaderOf(
    { state: { id: room, owner }, tokens, maker = "", patron }: SavedRoom,
  ): Pick<Leader, "secret" | "isTeacher"> {
    const { players } = this;
    const held = (owner && tokens[owner]) || maker;
    const [secret, device] = patron && held === maker ? [patron, patron] : [held, this.#deviceOf(held, room)];
    const player = players.withToken(device);
    if (!player) return { secret, isTeacher: false };
    if (!isProved(player, device)) return { secret: tappedSecret(player, device), isTeacher: false };
    return { secret: player.secrets[0], isTeacher: players.isTeacher(device) };
  }

  /** The token of the device on which the holder of this secret was last in the room. */
  #deviceOf(secret: string, room: string): string {
    return this.players.withSecret(secret)?.entered.find((entry) => entry.room === room)?.token ?? secret;
  }

  #isOpen({ id, room }: Pick<SeriesSummary, "id" | "room">): boolean {
    return this.#open.get(room)?.summary.id === id;
  }

  /** Hands `use` the series as it is at that moment. Its room may keep it anew while it is being read. */
  async #withStored<T>(id: string, use: (kept: Kept) => T): Promise<T | null> {
    const listing = this.#catalogue.get(id);
    if (!listing) return null;
    const bytes = await Promise.all(
      [["series-index", id], ["series", id]].map((key) => this.database.read(key)),
    );
    if (this.#catalogue.get(id) !== listing) return this.#withStored(id, use);
    try {
      const entry = bytes[0] && decodeStored<Entry>("seriesIndex", bytes[0]);
      const record = bytes[1] && decodeStored<SeriesRecord>("series", bytes[1]);
      return entry && record ? use({ entry, record }) : null;
    } catch (error) {
      throw new DamagedSeries(`The stored series ${id} is damaged: ${error}`);
    }
  }

  /** Resolves, once its write has been tried, with whether a change was made. */
  #changeStored(id: string, change: (kept: Kept) => Kept | null): Promise<boolean | null> {
    return this.#queue.run(async () =>
      await this.#withStored(id, (kept) => {
        const changed = change(kept);
        return changed && this.#put(changed).then(() => true);
      })
    );
  }

  #put({ entry, record }: Kept, address?: string): Promise<boolean> {
    if (this.#isOpen(record)) this.#open.set(record.room, entry);
    this.#catalogue.set(entry, address);
    return this.database.writeOrWait(changesOf(record.id, entry, record));
  }

  #erase(id: string): void {
    this.#catalogue.delete(id);
    this.database.writeOrWait(changesOf(id, null, null));
  }
}

function changesOf(id: string, entry: Entry | null, record: SeriesRecord | null): Change[] {
  return [
    { key: ["series-index", id], value: entry && encode(entry) },
    { key: ["series", id], value: record && encode(record) },
  ];
}
