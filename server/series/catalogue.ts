// The little that is held in memory of every kept series: enough to list it, count it and find it by a player.
import { mixSeed } from "../../game/core/random.ts";
import type { SeriesPage, SeriesSummary } from "../../game/series/record.ts";
import type { Entry } from "./entry.ts";

export type Listing = Pick<Entry, "summary" | "owners"> & {
  leader: string;
  /** Digests of its seats' player ids and secrets. Two may be alike, so a match only says where to look. */
  people: Int32Array;
  /** Where its leader was, if it was played since the host started. */
  address?: string;
};

export type Reader = { secrets: string[]; isHost: boolean };
/** `after` is the `next` of the page before. */
export type PageRequest = { limit?: number; after?: string; group?: string };

export class Catalogue {
  readonly #listings = new Map<string, Listing>();
  /** The ids under which players have been seated. Some may have been merged or deleted since. */
  readonly playerIds = new Set<string>();

  get all(): Listing[] {
    return [...this.#listings.values()];
  }

  /** Each change to a series gives it a new listing. */
  get(id: string): Listing | undefined {
    return this.#listings.get(id);
  }

  set(
    { summary, owners, leader = owners[0], players, seats = {}, forgotten }: Entry,
    address?: string,
  ): void {
    const ids = Object.values(players).filter((id) => !forgotten?.includes(id));
    for (const id of ids) this.playerIds.add(id);
    const people = Int32Array.from([...ids, ...Object.values(seats)], digestOf);
    address ??= this.get(summary.id)?.address;
    this.#listings.set(summary.id, { summary, owners, leader, people, address });
  }

  delete(id: string): void {
    this.#listings.delete(id);
  }

  /** Null alike for a series that is not there and for one that is someone else's. */
  find(id: string, reader: Reader): SeriesSummary | null {
    const listing = this.get(id);
    return listing && mayRead(listing, reader) ? listing.summary : null;
  }

  /** The newest first. A page goes on from a place in that order, so it doesn't shift when a series comes or goes. */
  page(reader: Reader, { limit = Infinity, after, group }: PageRequest): SeriesPage {
    const readable = this.all.filter((listing) => mayRead(listing, reader)).map(({ summary }) => summary);
    const rest = readable.filter((summary) => group === undefined || summary.group === group)
      .map((summary) => ({ summary, place: placeOf(summary) }))
      .filter(({ place }) => after === undefined || place < after)
      .sort((a, b) => a.place < b.place ? 1 : -1);
    return {
      series: rest.slice(0, limit).map(({ summary }) => summary),
      next: rest.length > limit ? rest[limit - 1].place : null,
      groups: [...new Set(readable.flatMap(({ group }) => group ?? []))],
    };
  }

  /** The ids of the series that may have a seat under one of these player ids or secrets, or are of this class. */
  involving(names: string[], group: string | null): string[] {
    const digests = names.map(digestOf);
    return this.all.filter(({ summary, people }) =>
      (group !== null && summary.group === group) || digests.some((digest) => people.includes(digest))
    ).map(({ summary }) => summary.id);
  }
}

function mayRead({ owners }: Listing, { secrets, isHost }: Reader): boolean {
  return isHost || owners.some((owner) => secrets.includes(owner));
}

/** Text that sorts by time. */
function placeOf({ at, id }: SeriesSummary): string {
  return `${String(at).padStart(15, "0")}-${id}`;
}

function digestOf(name: string): number {
  return mixSeed(name) | 0;
}
