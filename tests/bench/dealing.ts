// The dealing group: the longest that a round with 59 bots on different handicaps keeps all other rooms waiting.
import assert from "node:assert/strict";
import { createRandom, pick } from "../../game/core/random.ts";
import { LEVELS } from "../../game/link/levels.ts";
import { checkLayout } from "../../game/link/special/check.ts";
import type { RoomCommand } from "../../game/room/messages.ts";
import { PROTOCOL } from "../../game/room/protocol.ts";
import { RoomRegistry } from "../../game/room/registry.ts";
import type { Settings } from "../../game/room/settings.ts";
import { duration, type Row } from "./figures.ts";

const BOTS = 59;
const TICK = 100;
/** The countdown, and the bots' first moves. */
const WATCHED = 30_000;
const MOST_STALL = 200;

/** A layout of 30×16 that can be dealt, drawn at random from these characters. */
function layoutOf(characters: string): Partial<Settings> {
  const random = createRandom(1);
  const row = (): string => Array.from({ length: 30 }, () => pick([...characters], random)).join("");
  while (true) {
    const layout = Array.from({ length: 16 }, row).join("/");
    if (!checkLayout(layout, "down")) return { puzzle: "link", layout, gravity: "down" };
  }
}

/** The milliseconds of the start, and of each tick after it. */
function stallsOf(game: Partial<Settings>): number[] {
  let [ids, commands] = [0, 0];
  const newId = (): string => String(++ids).padStart(26, "0");
  const registry = new RoomRegistry({
    newId,
    random: createRandom(1),
    report: (error) => assert.ifError(error),
  });
  const [room, token, series] = [newId(), "0".repeat(32), { kind: "class", game } as const];
  registry.enter(1, {
    t: "hello",
    protocol: PROTOCOL,
    room,
    token,
    name: "Ann",
    as: "player",
    create: true,
    series,
  }, 0);
  const { state } = registry.rooms.get(room)!;
  const send = (command: RoomCommand): void => registry.receive(1, { t: "do", n: ++commands, command }, 0);
  for (let handicap = 1; handicap <= BOTS; handicap++) {
    send({ do: "add-bot", strength: 4 });
    send({ do: "handicap", id: state.members[handicap].id, handicap });
  }
  const stalls = Array.from({ length: WATCHED / TICK }, (_, tick) => {
    const start = performance.now();
    if (tick === 0) send({ do: "next", round: 0 });
    else registry.tick(tick * TICK);
    return performance.now() - start;
  });
  assert.equal(
    state.match!.entrants.filter(({ pairs }) => pairs > 0).length,
    BOTS,
    "every bot must have moved",
  );
  return stalls;
}

export function measureDealing(): Promise<Row[]> {
  const games: Record<string, Partial<Settings>> = {
    "a full 30×16 layout": layoutOf("#"),
    "a 30×16 layout with ice, stones and crates": layoutOf("#####**X="),
    "the largest level": { puzzle: "link", level: LEVELS.length },
  };
  return Promise.resolve(
    Object.entries(games).map(([what, game]) => {
      const stalls = stallsOf(game);
      const longest = Math.max(...stalls);
      return {
        what: `Longest stall, ${BOTS} bots on different handicaps, ${what}`,
        measured: duration(longest),
        baseline: `${duration(stalls.reduce((sum, stall) => sum + stall))}, all the work of ${
          WATCHED / 1000
        } s`,
        target: `at most ${MOST_STALL} ms`,
        met: longest <= MOST_STALL,
      };
    }),
  );
}
