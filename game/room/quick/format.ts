// Quick matches: the format in which a room plays one match at a time, as soon as everyone is ready.
import type { Refusal } from "../../core/puzzle.ts";
import { readName } from "../../core/text.ts";
import { canDeal } from "../../puzzles.ts";
import type { Judgement, RoomEvent } from "../events.ts";
import type { CommandContext, Format, Sources } from "../feature.ts";
import { freeName, hasRoomToWatch, newMember } from "../members.ts";
import type { CloseReason, Hello } from "../messages.ts";
import { lacksDeck, startQuickMatch } from "../opening.ts";
import type { SavedRoom } from "../saved.ts";
import { changeSettings, modeOf, type Settings, setupOf } from "../settings.ts";
import { hasFreeSeat, liveMatch, type Member, seatedIn } from "../state.ts";
import { quickTimers } from "./timers.ts";
import { meritOf } from "./verdict.ts";

export const quickMatches: Format = {
  runs: () => true,
  greeting: {},
  choosesSetup: (message) => message.t === "do" && message.command.do === "settings",
  door: { open: () => [], reopen: () => [], close: () => [], admit, place: () => [], listing: () => ({}) },
  rename: (
    { room, sender: { id } },
    name,
  ) => [{ is: "changed", id, changes: { name: freeName(room, name, id) } }],
  changeSettings: judgeSettings,
  start,
  timers: quickTimers,
  matches: {
    merit: meritOf,
    sideOf: (match, entrant) => modeOf(match).sideOf(entrant),
    waitsUntil: () => 0,
    callShuffle: (match, _, shuffle) =>
      match.shuffle ? { refused: "shuffle-coming" } : [{ is: "shuffle-called", shuffle }],
  },
};

function admit(
  { state: room }: SavedRoom,
  { name, as }: Hello,
  sources: Sources,
): Member | Refusal<CloseReason> {
  const read = readName(name);
  if ("refused" in read) return read;
  const underWay = liveMatch(room) !== null;
  if (as === "player" && !hasFreeSeat(room)) return { refused: "full" };
  if (as === "player" && underWay) return { refused: "under-way" };
  if (as !== "player" && !hasRoomToWatch(room, as)) return { refused: "no-room-to-watch" };
  const role = as === "player" ? "seated" : as === "screen" ? "screen" : underWay ? "queued" : "watching";
  const member: Member = { ...newMember(room, sources), name: freeName(room, read.text, null), role };
  return role === "queued" ? { ...member, queuedAt: room.version } : member;
}

function judgeSettings({ room, sources }: CommandContext, changes: Partial<Settings>): Judgement {
  const settings = changeSettings(room.settings, changes);
  const changed = (Object.keys(settings) as (keyof Settings)[]).filter((key) =>
    settings[key] !== room.settings[key]
  );
  if (changed.length === 0) return [];
  if (liveMatch(room) && changed.some((key) => key !== "chat" && key !== "listed")) {
    return { refused: "under-way" };
  }
  if (settings.seats < seatedIn(room).length) return { refused: "too-many-seated" };
  if (!canDeal(setupOf(settings))) return { refused: "undealable" };
  if (lacksDeck(settings, sources)) return { refused: "no-material" };
  // A `settings` event clears readiness on every client, so where the game is the same it is given back.
  const isSameGame = changed.every((key) => key === "chat" || key === "listed" || key === "seats");
  const stillReady = room.members.filter(({ ready, bot }) => isSameGame && ready && !bot);
  return [
    { is: "settings", settings },
    ...stillReady.map(({ id }): RoomEvent => ({ is: "changed", id, changes: { ready: true } })),
  ];
}

/** The owner starts without those who aren't ready. */
function start({ room, sender, now, sources }: CommandContext): Judgement {
  if (liveMatch(room)) return { refused: "under-way" };
  const players = seatedIn(room).filter((seat) => seat === sender || (seat.ready && seat.away === null));
  if (players.length < 2) return { refused: "too-few" };
  const started = startQuickMatch(room, players, now, sources);
  return "refused" in started ? started : [started];
}
