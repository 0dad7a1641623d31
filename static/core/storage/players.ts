// The players whom this browser has a copy of, and which of them is playing in this tab.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { CountSchema, SecretSchema, UlidSchema } from "../../../game/core/json.ts";
import { AVATARS, AvatarSchema } from "../../../game/players/player.ts";
import { mixSeed } from "../../../game/core/random.ts";
import { nameKey, readName } from "../../../game/core/text.ts";
import { identity, newSecret } from "./identity.ts";
import { preferences } from "./preferences.ts";
import { Stored } from "./stored.ts";

const LocalPlayerSchema = v.object({
  /** Ends the keys of the player's values. The first player's is empty, so their keys are those of version 1.0.0. */
  slot: v.string(),
  /** This browser's proof of being the player. Other devices have other tokens. */
  token: SecretSchema,
  /** Goes with records, so that each player of a browser has a try at the daily board. */
  device: SecretSchema,
  /** Null until the host has heard of the player. */
  id: v.nullable(UlidSchema),
  /** Null for a guest, who stays in the browser. */
  name: v.nullable(v.string()),
  avatar: AvatarSchema,
  group: v.nullable(v.string()),
  hasPin: v.boolean(),
  /** Changes that the host has yet to hear of. */
  edits: v.optional(v.object({ name: v.optional(v.string()), avatar: v.optional(AvatarSchema) })),
  /** Checks the PIN that was last typed here while the host is out of reach. */
  pin: v.optional(v.object({ check: CountSchema, misses: CountSchema, lockedUntil: CountSchema })),
  /** The host no longer takes the token. The values stay, and merge when the player is chosen again. */
  isSignedOut: v.optional(v.boolean()),
});
export type LocalPlayer = v.InferOutput<typeof LocalPlayerSchema>;

/** The one chosen last comes first. */
const stored = new Stored("players", v.array(LocalPlayerSchema), []);
/** A tab keeps its player when another tab switches, so that no game changes hands in the middle. */
const tabSlot = new Stored("tab-player", v.nullable(v.string()), null, "sessionStorage");

function guest(slot: string, { token, device }: typeof identity): LocalPlayer {
  const avatar = mixSeed(device) % AVATARS;
  return { slot, token, device, id: null, name: null, avatar, group: null, hasPin: false };
}

/** Until there is a list, the browser is its one player. */
function orFirst(all: LocalPlayer[]): LocalPlayer[] {
  if (all.length > 0) return all;
  const typed = readName(preferences.peek().name ?? "");
  return [{ ...guest("", identity), name: "text" in typed ? typed.text : null }];
}

export const localPlayers = computed(() => orFirst(stored.value));
const wanted = signal(tabSlot.value ?? localPlayers.value[0].slot);
const current = computed(() => {
  const all = localPlayers.value.filter(({ isSignedOut }) => !isSignedOut);
  return all.find(({ slot }) => slot === wanted.value) ?? all.find(({ name }) => name === null) ?? all[0] ??
    localPlayers.value[0];
});
export const currentSlot = computed(() => current.value.slot);
effect(() => {
  if (localPlayers.value.length > 1) tabSlot.set(currentSlot.value);
});

export function me(): LocalPlayer {
  return current.value;
}

export function findLocal(slot: string): LocalPlayer | undefined {
  return localPlayers.peek().find((player) => player.slot === slot);
}

export function changeLocal(slot: string, changes: Partial<LocalPlayer>): void {
  stored.update((all) =>
    orFirst(all).map((player) => player.slot === slot ? { ...player, ...changes } : player)
  );
}

/** Changes the current player's name or avatar, here at once and on the host when it can be reached. */
export function editMe(edits: { name?: string; avatar?: number }): void {
  changeLocal(me().slot, { ...edits, edits: { ...me().edits, ...edits } });
}

/** The player of this browser who goes by a name, the current one before any other. */
export function findNamed(name: string): LocalPlayer | undefined {
  return [me(), ...localPlayers.peek()].find((player) =>
    player.name !== null && !player.isSignedOut && nameKey(player.name) === nameKey(name)
  );
}

/** Whether the name is that of another player here who has a PIN. Typing it gives them nothing. */
export function isBehindPin(name: string): boolean {
  const player = findNamed(name);
  return player !== undefined && player.hasPin && player.slot !== me().slot;
}

/** Leaves the current player as they are. */
export function addPlayer(name: string): LocalPlayer {
  const player = { ...guestOrNew(), name, edits: { name } };
  stored.update((all) => [...orFirst(all).filter(({ slot }) => slot !== player.slot), player]);
  return player;
}

/** Who a new or newly found player takes the place of: the browser's guest, with all they have, or nobody yet. */
export function guestOrNew(): LocalPlayer {
  return localPlayers.peek().find(({ name }) => name === null) ??
    guest(newSecret().slice(0, 8), { token: newSecret(), device: newSecret() });
}

export function switchTo(player: LocalPlayer): void {
  stored.update((all) => [player, ...orFirst(all).filter(({ slot }) => slot !== player.slot)]);
  wanted.value = player.slot;
}

/** Whoever was playing as them carries on as a guest, and never as another player whom they didn't choose. */
export function signOut(slot: string, { forget }: { forget: boolean }): void {
  const next = guestOrNew();
  stored.update((all) => {
    const marked = orFirst(all).map((player) =>
      player.slot === slot ? { ...player, isSignedOut: true } : player
    );
    const rest = marked.filter((player) => player.slot !== next.slot);
    const withGuest = rest[0]?.slot === slot ? [next, ...rest] : [...rest, next];
    return withGuest.filter((player) => !forget || player.slot !== slot);
  });
  if (forget && slot === "") preferences.change({ name: null });
}
