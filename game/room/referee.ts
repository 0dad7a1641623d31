// Judges a member's command: which events follow from it, or why it is refused.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import type { Random } from "../core/random.ts";
import { canDeal } from "../puzzles.ts";
import { readChat, readName } from "../core/text.ts";
import { departure, type Judgement, type RoomEvent } from "./events.ts";
import { judgeUse } from "../brawl/use.ts";
import { entrantOf } from "./match.ts";
import { freeName, hasRoomToWatch, newBot, newMember } from "./members.ts";
import type { CloseReason, Hello, RoomCommand, RoomRefusal } from "./messages.ts";
import { judgeAnswer, judgeOffer } from "../decks/offers.ts";
import { type FindMaterial, materialFor, startMatch } from "./opening.ts";
import { judgeMove, type Ruling } from "./play.ts";
import { judgeSeriesSettings } from "../series/arranging.ts";
import { judgeConsole } from "../series/running.ts";
import { type NeedsPin, renamePupil } from "../series/names.ts";
import { changeSettings, type Settings, setupOf } from "./settings.ts";
import {
  type ChatMessage,
  hasFreeSeat,
  liveMatch,
  type Member,
  memberOf,
  personaOf,
  type RoomState,
  seatedIn,
} from "./state.ts";

/** What the rules need from outside in order to stay pure. */
export type Sources = { newId(): string; random: Random; findMaterial?: FindMaterial; needsPin?: NeedsPin };

export function judge(
  room: RoomState,
  member: Member,
  { command, late = false }: { command: RoomCommand; late?: boolean },
  now: number,
  sources: Sources,
): Ruling | Refusal<RoomRefusal> {
  if (command.do !== "play") {
    const events = judgeCommand(room, member, command, now, sources);
    return "refused" in events ? events : { events };
  }
  const match = liveMatch(room);
  if (match?.number !== command.match) return { refused: "over" };
  return judgeMove(match, member.id, command.action, late, now);
}

function judgeCommand(
  room: RoomState,
  member: Member,
  command: Exclude<RoomCommand, { do: "play" }>,
  now: number,
  sources: Sources,
): Judgement {
  const { id } = member;
  const match = liveMatch(room);
  switch (command.do) {
    case "use":
      return match?.number === command.match ? judgeUse(match, id, command, now) : { refused: "over" };
    case "downloaded":
      return match?.number === command.match && match.awaited?.includes(id) ? [{ is: "downloaded", id }] : [];
    case "offer":
      return judgeOffer(room, member, command.photo);
    case "ready":
      if (member.role !== "seated") return { refused: "not-seated" };
      return match ? { refused: "under-way" } : [{ is: "changed", id, changes: { ready: command.ready } }];
    case "rename": {
      const name = readName(command.name);
      if ("refused" in name) return name;
      const changes = room.series?.kind === "class" && !member.maker
        ? renamePupil(room, member, name.text, sources)
        : { name: freeName(room, name.text, id) };
      return "refused" in changes ? changes : [{ is: "changed", id, changes }];
    }
    case "say": {
      const read = readChat(command.text);
      return "refused" in read ? read : say(room, { from: personaOf(member), at: now, text: read.text });
    }
    case "phrase":
      return say(room, { from: personaOf(member), at: now, phrase: command.phrase });
    case "theme":
      return [{ is: "changed", id, changes: { theme: command.theme } }];
    case "sit":
      if (member.role === "screen") return { refused: "not-allowed" };
      return member.role === "watching"
        ? [{ is: "changed", id, changes: { role: "queued", queuedAt: room.version } }]
        : [];
    case "stand":
      if (member.role === "screen") return { refused: "not-allowed" };
      if (match && entrantOf(match, id)) return { refused: "under-way" };
      if (member.role === "seated" && !hasRoomToWatch(room, "watcher")) return { refused: "full" };
      return [{ is: "changed", id, changes: { role: "watching", ready: false } }];
    case "leave":
      return [departure(member, "left")];
  }

  if (room.owner !== id) return { refused: "not-owner" };
  switch (command.do) {
    case "settings":
      if (room.series) return judgeSeriesSettings(room, command.changes, sources);
      return judgeSettings(room, command.changes, sources);
    case "answer-offer":
      return judgeAnswer(room, command.id, command.photo, command.accepted);
    case "remove": {
      const target = memberOf(room, command.id);
      if (!target || target === member) return { refused: "no-such-player" };
      if (target.maker) return { refused: "not-allowed" };
      return [departure(target, "removed")];
    }
    case "add-bot":
      if (match) return { refused: "under-way" };
      if (!hasFreeSeat(room)) return { refused: "full" };
      return [{ is: "joined", member: newBot(room, command.strength, sources) }];
    case "start": {
      if (room.series) return judgeConsole(room, { do: "next", round: 0 }, now, sources);
      if (match) return { refused: "under-way" };
      const players = seatedIn(room).filter((seat) => seat === member || (seat.ready && seat.away === null));
      if (players.length < 2) return { refused: "too-few" };
      const started = startMatch(room, players, now, sources);
      return "refused" in started ? started : [started];
    }
  }
  return room.series ? judgeConsole(room, command, now, sources) : { refused: "not-allowed" };
}

/** The member that a newcomer to a quick room becomes. */
export function admit(
  room: RoomState,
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

function judgeSettings(room: RoomState, changes: Partial<Settings>, sources: Sources): Judgement {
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
  const material = materialFor(settings, sources);
  if (material && "refused" in material && material.refused === "no-material") return material;
  // A `settings` event clears readiness on every client, so where the game is the same it is given back.
  const isSameGame = changed.every((key) => key === "chat" || key === "listed" || key === "seats");
  const stillReady = room.members.filter(({ ready, bot }) => isSameGame && ready && !bot);
  return [
    { is: "settings", settings },
    ...stillReady.map(({ id }): RoomEvent => ({ is: "changed", id, changes: { ready: true } })),
  ];
}

function say(room: RoomState, message: ChatMessage): Judgement {
  if (!room.settings.chat) return { refused: "chat-off" };
  const recent = room.chat.filter(({ from, at }) =>
    from.id === message.from.id && message.at - at < LIMITS.chatWindow
  );
  return recent.length >= LIMITS.chatMessagesPerWindow
    ? { refused: "chat-too-fast" }
    : [{ is: "said", line: message }];
}
