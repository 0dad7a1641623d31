// Judges a member's command: which events follow from it, or why it is refused.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { readChat, readName } from "../core/text.ts";
import { departure, type Judgement } from "./events.ts";
import type { CommandContext } from "./feature.ts";
import { FEATURES, formatOf } from "./features.ts";
import { entrantOf } from "./match.ts";
import { hasRoomToWatch, newBot } from "./members.ts";
import type { CommandsByFeature, RoomCommand, RoomRefusal } from "./messages.ts";
import { judgeMove, type Ruling } from "./play.ts";
import { type ChatMessage, hasFreeSeat, liveMatch, memberOf, personaOf, type RoomState } from "./state.ts";

type OwnCommand = Exclude<CommandsByFeature["room"], { do: "play" }>;

/** The features' commands by name. */
const FEATURE_COMMANDS = new Map(
  FEATURES.flatMap(({ commands }) =>
    commands?.schemas.map(({ entries }) => [entries.do.literal, commands] as const) ?? []
  ),
);

export function judge(
  context: CommandContext,
  command: RoomCommand,
  late = false,
): Ruling | Refusal<RoomRefusal> {
  if (command.do === "play") {
    const match = liveMatch(context.room);
    if (match?.number !== command.match) return { refused: "over" };
    return judgeMove(match, context.sender.id, command.action, late, context.now);
  }
  const feature = FEATURE_COMMANDS.get(command.do);
  const events = feature ? feature.judge(context, command) : judgeOwn(context, command as OwnCommand);
  return "refused" in events ? events : { events };
}

function judgeOwn(context: CommandContext, command: OwnCommand): Judgement {
  const { room, sender, now, sources } = context;
  const { id } = sender;
  const match = liveMatch(room);
  switch (command.do) {
    case "downloaded":
      return match?.number === command.match && match.awaited?.includes(id) ? [{ is: "downloaded", id }] : [];
    case "ready":
      if (sender.role !== "seated") return { refused: "not-seated" };
      return match ? { refused: "under-way" } : [{ is: "changed", id, changes: { ready: command.ready } }];
    case "rename": {
      const name = readName(command.name);
      return "refused" in name ? name : formatOf(room).rename(context, name.text);
    }
    case "say": {
      const read = readChat(command.text);
      return "refused" in read ? read : say(room, { from: personaOf(sender), at: now, text: read.text });
    }
    case "phrase":
      return say(room, { from: personaOf(sender), at: now, phrase: command.phrase });
    case "theme":
      return [{ is: "changed", id, changes: { theme: command.theme } }];
    case "sit":
      if (sender.role === "screen" || sender.lead) return { refused: "not-allowed" };
      return sender.role === "watching"
        ? [{ is: "changed", id, changes: { role: "queued", queuedAt: room.version } }]
        : [];
    case "stand":
      if (sender.role === "screen") return { refused: "not-allowed" };
      if (match && entrantOf(match, id)) return { refused: "under-way" };
      if (sender.role === "seated" && !hasRoomToWatch(room, "watcher")) return { refused: "full" };
      return [{ is: "changed", id, changes: { role: "watching", ready: false } }];
    case "leave":
      return [departure(sender, "left")];
  }

  if (room.owner !== id) return { refused: "not-owner" };
  switch (command.do) {
    case "settings":
      return formatOf(room).changeSettings(context, command.changes);
    case "remove": {
      const target = memberOf(room, command.id);
      if (!target || target === sender) return { refused: "no-such-player" };
      if (target.maker) return { refused: "not-allowed" };
      return [departure(target, "removed")];
    }
    case "add-bot":
      if (match) return { refused: "under-way" };
      if (!hasFreeSeat(room)) return { refused: "full" };
      return [{ is: "joined", member: newBot(room, command.strength, sources) }];
    case "start":
      return formatOf(room).start(context);
  }
}

function say(room: RoomState, message: ChatMessage): Judgement {
  if (!room.settings.chat || memberOf(room, message.from.id)!.needs) return { refused: "chat-off" };
  const recent = room.chat.filter(({ from, at }) =>
    from.id === message.from.id && message.at - at < LIMITS.chatWindow
  );
  return recent.length >= LIMITS.chatMessagesPerWindow
    ? { refused: "chat-too-fast" }
    : [{ is: "said", line: message }];
}
