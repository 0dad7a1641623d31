// The players whom this browser has a copy of, and which of them is playing in this tab.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { CountSchema, SecretSchema, UlidSchema } from "../../../game/core/json.ts";
import { NeedsSchema } from "../../../game/core/needs.ts";
import { AVATARS, AvatarSchema, type OwnPlayer } from "../../../game/players/player.ts";
import { mixSeed } from "../../../game/core/random.ts";
import { readName } from "../../../game/core/text.ts";
import { identity, newSecret } from "./identity.ts";
import { preferences } from "./preferences.ts";
import { Stored } from "./stored.ts";

/** Changes that the host has yet to hear of. `isNamesake`: the name is wanted although another player has it. */
const EditsSchema = v.object({
  name: v.optional(v.string()),
  isNamesake: v.optional(v.boolean()),
  avatar: v.optional(AvatarSchema),
  needs: v.nullish(NeedsSchema),
});

const LocalPlayerSchema = v.object({
  /** Ends the keys of the player's values. The first player's is empty, so their keys are those of version 1.0.0. */
  slot: v.string(),
  /** Says to the host that this browser is the player. Other devices have other tokens. */
  token: SecretSchema,
  /** Goes with records, so that each player of a browser has a try at the daily board. */
  device: SecretSchema,
  /** Null until the host has heard of the player. */
  id: v.nullable(UlidSchema),
  /** Null for a guest who has nothing to lose yet, and whom the host needn't know. */
  name: v.nullable(v.string()),
  /** The name is the one that the game made up. */
  isGuest: v.optional(v.boolean()),
  /** What a guest last called their seat in a room. It names no player. */
  seatName: v.optional(v.string()),
  avatar: AvatarSchema,
  group: v.nullable(v.string()),
  hasPin: v.boolean(),
  needs: v.optional(NeedsSchema),
  /** These three are as the host last told them. */
  proved: v.optional(v.boolean()),
  pinVersion: v.optional(CountSchema),
  teaches: v.optional(v.array(v.string())),
  edits: v.optional(EditsSchema),
  /** A name that was typed here and turned out to be another player's. The page asks whether that is them. */
  takenName: v.optional(v.string()),
  /** The guest has made a deck, which only the host has. */
  hasDecks: v.optional(v.boolean()),
  /** The guest has led a party or a lesson, whose results only the host has. */
  hasResults: v.optional(v.boolean()),
  /** The slot of the player who said that this guest was them. The guest goes once the host has heard of it. */
  givenTo: v.optional(v.string()),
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
  const all = localPlayers.value.filter(({ isSignedOut, givenTo }) => !isSignedOut && givenTo === undefined);
  return all.find(({ slot }) => slot === wanted.value) ?? all.find(({ name }) => name === null) ?? all[0] ??
    localPlayers.value[0];
});
export const currentSlot = computed(() => current.value.slot);
effect(() => {
  // A tab whose player has left stays the guest that it became, whoever comes back later.
  wanted.value = currentSlot.value;
  if (localPlayers.value.length > 1) tabSlot.set(currentSlot.value);
});

export function me(): LocalPlayer {
  return current.value;
}

/** Whether they have yet to choose a name. They may have a made-up one. */
export function isGuest({ name, isGuest }: LocalPlayer): boolean {
  return name === null || isGuest === true;
}

/** False where this browser only tapped the name, and so may add to what the player has but change nothing. */
export function isProved({ proved }: LocalPlayer): boolean {
  return proved !== false;
}

/** A pupil's mark is their teacher's or the host's to set. */
export function maySetNeeds(player: LocalPlayer): boolean {
  return isProved(player) && player.group === null;
}

export function findLocal(slot: string): LocalPlayer | undefined {
  return localPlayers.peek().find((player) => player.slot === slot);
}

export function changeLocal(slot: string, changes: Partial<LocalPlayer>): void {
  stored.refresh();
  const local = findLocal(slot);
  if (!local || JSON.stringify({ ...local, ...changes }) === JSON.stringify(local)) return;
  stored.set(localPlayers.peek().map((player) => player === local ? { ...local, ...changes } : player));
}

/** Changes a player's name, avatar or mark, here at once and on the host when it can be reached. */
export function editLocal(slot: string, edits: v.InferOutput<typeof EditsSchema>): LocalPlayer {
  const { name, avatar, needs } = edits;
  changeLocal(slot, {
    ...name !== undefined && { name, isGuest: undefined, takenName: undefined },
    ...avatar !== undefined && { avatar },
    ...needs !== undefined && { needs: needs ?? undefined },
    edits: { ...findLocal(slot)?.edits, ...edits },
  });
  return findLocal(slot)!;
}

/**
 * Takes the host's word on a player whose token it accepts, except where an edit is still on its way there.
 * `typed` checks a PIN that the host has just taken. An earlier check holds only while the PIN is the same.
 */
export function adopt(slot: string, told: OwnPlayer, typed?: LocalPlayer["pin"]): LocalPlayer | undefined {
  const local = findLocal(slot);
  if (!local) return undefined;
  const { player: { id, name, avatar, group, hasPin, isGuest }, proved, pinVersion, teaches } = told;
  const isSamePin = local.id === id && (local.pinVersion ?? pinVersion) === pinVersion;
  changeLocal(slot, {
    ...{ id, group, hasPin, proved, pinVersion, teaches, isSignedOut: undefined },
    ...local.edits?.name === undefined && { name, isGuest: isGuest || undefined },
    avatar: local.edits?.avatar ?? avatar,
    ...local.edits?.needs === undefined && { needs: told.needs },
    pin: hasPin ? typed ?? (isSamePin ? local.pin : undefined) : undefined,
  });
  return findLocal(slot);
}

/** A slot and secrets for a player who isn't in this browser yet. */
export function newLocal(): LocalPlayer {
  return guest(newSecret().slice(0, 8), { token: newSecret(), device: newSecret() });
}

/** Adds the player, unless they are here. The current player stays. */
export function keepLocal(player: LocalPlayer): void {
  stored.refresh();
  if (!findLocal(player.slot)) stored.set([...localPlayers.peek(), player]);
}

export function switchTo(slot: string): void {
  const player = findLocal(slot);
  if (!player) return;
  stored.update((all) => [...orFirst(all)].sort((a, b) => Number(b.slot === slot) - Number(a.slot === slot)));
  wanted.value = slot;
}

/**
 * Takes a player out of play: with `changes` that say why, or with null out of the list. Whoever was playing as them
 * carries on as a new guest, and never as someone whom they didn't choose.
 */
export function retire(slot: string, changes: { isSignedOut: true } | { givenTo: string } | null): void {
  stored.update((before) => {
    const all = orFirst(before);
    const next = all.find((player) =>
      player.name === null && player.slot !== slot && player.givenTo === undefined
    ) ?? newLocal();
    const rest = all.filter((player) => player !== next)
      .flatMap((player) => player.slot !== slot ? player : changes ? { ...player, ...changes } : []);
    return all[0].slot === slot || all[0] === next ? [next, ...rest] : [...rest, next];
  });
  if (!changes && slot === "") preferences.change({ name: null });
}
