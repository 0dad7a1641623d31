// One solo attempt from start to result, and what follows from where and how it is played.
import type { Signal } from "@preact/signals";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { newSecret } from "../../core/storage/identity.ts";
import type { Best } from "../../core/storage/progress.ts";
import type { SaveSlot } from "../../core/storage/save_slot.ts";
import type { Save } from "../../core/storage/saves.ts";
import { Demo } from "./demo.ts";
import { LocalGame } from "./local_game.ts";
import type { Way } from "./way.ts";

export type Run<R extends SoloRoute = SoloRoute> = {
  route: R;
  way: Way;
  start: Save;
  game: LocalGame;
  demo: Demo;
  slot: SaveSlot;
  /** The text in the result's name field, once the player has changed it. */
  typedName: Signal<string | undefined>;
  /** How many pairs the player has tried that no line joined. */
  blocked: Signal<number>;
  /** Whether its win has been handed to the records' outbox. */
  isEntered: Signal<boolean>;
  /** What the player had achieved before it. */
  before: { best: Signal<Best | undefined>; stars: number[] };
};

export function attemptOf({ start, demo }: Run): Save["attempt"] {
  return demo.hasPlayed ? "demo" : start.attempt;
}

export function dayOfRoute(route: SoloRoute): string | undefined {
  return route.to === "daily" ? route.day : undefined;
}

export function isDemoRoute(route: SoloRoute): boolean {
  return route.to === "deal" && route.mode === "demo";
}

/** The same deal from its beginning. */
export function restartOf({ start }: Run): Save {
  return {
    ...start,
    id: newSecret(),
    replay: { ...start.replay, log: [] },
    time: 0,
    attempt: "again",
    name: undefined,
    blocked: undefined,
  };
}

/** The link that gives anyone this deal. */
export function shareLinkOf({ route, way, start }: Run): string {
  if (way.link) return formatRoute(way.link(route));
  const { setup, seed, terms } = start.replay.spec;
  const scene = /^scene:(.*)/.exec(start.picture)?.[1];
  return formatRoute({ to: "deal", setup, seed, scene, mode: terms === "relaxed" ? terms : undefined });
}
