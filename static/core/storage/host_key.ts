// The host's key, in a browser that has been given it. It belongs to the browser and to none of its players.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { isHostKey } from "../../../game/host/key.ts";
import { Stored } from "./stored.ts";

export const hostKey = new Stored("host-key", v.nullable(v.pipe(v.string(), v.check(isHostKey))), null);

/** The key that the latest link to the host's page brought, until that page has checked it. */
export const keyFromLink = signal<string | null>(null);

/** A link's key is shown before it is checked, or the host's first page would count itself as a player's device. */
export function keyToGreetWith(): string | null {
  const offered = keyFromLink.peek();
  return hostKey.peek() ?? (offered !== null && isHostKey(offered) ? offered : null);
}
