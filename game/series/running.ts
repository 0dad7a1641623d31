// Judges the owner's commands that run a series: start, pause, time, ending and skipping.
import { LIMITS } from "../core/limits.ts";
import type { Judgement, RoomEvent } from "../room/events.ts";
import type { CommandContext, Sources } from "../room/feature.ts";
import { liveMatch, type RoomState } from "../room/state.ts";
import { judgeArranging } from "./arranging.ts";
import type { SeriesCommand } from "./commands.ts";
import { arrange } from "./events.ts";
import { afterRound, endRound, STANDINGS_TIME, startNextRound } from "./flow.ts";
import { isByTap } from "./names.ts";
import { canPlay, newSeries } from "./playlist.ts";
import { practiceOf } from "./practice.ts";
import { asHeats } from "./relay.ts";
import type { Series } from "./series.ts";

/** A command about a round that has passed is a second tap or a late one, and is accepted without effect. */
export function judgeConsole(
  { room, sender, now, sources }: CommandContext,
  command: SeriesCommand,
): Judgement {
  const { series } = room;
  if (room.owner !== sender.id) return { refused: "not-owner" };
  if (!series) return { refused: "not-allowed" };
  const { phase, round, paused } = series;
  const match = liveMatch(room);
  switch (command.do) {
    case "next": {
      if (command.round !== round || match || phase === "champion") return [];
      const started = startNextRound(room, now, sources);
      if (!("refused" in started)) return [started];
      return started.refused === "material-coming" ? [arrange({ nextAt: now })] : started;
    }
    case "pause":
      return paused || phase === "lobby" || phase === "champion" ? [] : [{ is: "paused", at: now }];
    case "resume":
      if (!paused) return [];
      return [{ is: "resumed", at: now }, ...match ? [] : afterRound(room, round - 1, now)];
    case "add-time": {
      if (match?.number !== command.match) return [];
      const { limit } = match.series!;
      if (limit === null || limit + command.time > LIMITS.longestRound) return { refused: "not-allowed" };
      return [{ is: "time-added", time: command.time }];
    }
    case "end-round":
      if (match?.number !== command.match) return [];
      return [...endRound(room, match, "stopped", now), ...afterRound(room, round, now)];
    case "skip":
      if (command.round !== round || phase === "champion") return [];
      if (phase === "lobby") return { refused: "not-started" };
      if (match) return [...endRound(room, match, "skipped", now), ...afterRound(room, round, now)];
      if (series.isRelay) return [];
      if (round + 1 === series.playlist.length) return [{ is: "crowned", at: now }];
      return [arrange({ round: round + 1, nextAt: series.nextAt === null ? null : now + STANDINGS_TIME })];
    case "finish":
      if (phase === "lobby") return { refused: "not-started" };
      return phase === "champion"
        ? []
        : [...match ? endRound(room, match, "stopped", now) : [], { is: "crowned", at: now }];
    case "again":
      if (command.series !== series.id) return [];
      return phase === "champion" ? again(room, command, now, sources) : { refused: "under-way" };
    default:
      return judgeArranging(room, command, now, sources);
  }
}

/**
 * The people, their teams and handicaps and the owner's rules stay. So does the playlist, unless one is asked for;
 * after a practice it is the lesson's again.
 * A class that goes back to the lobby may be starting another lesson, so its pupils are asked for their names again.
 */
function again(
  room: RoomState,
  { rounds, game, practice, start }: SeriesCommand & { do: "again" },
  now: number,
  sources: Sources,
): Judgement {
  const { kind, language, rules, pupils, teams, isArranged, gone, playlist, isPreset, isRelay } = room
    .series!;
  const fresh = newSeries(sources.newId(), { kind, language, rounds, game, relay: isRelay });
  if (!canPlay(fresh.playlist)) return { refused: "undealable" };
  const lesson = room.series!.lesson ?? { playlist, isPreset };
  const isSame = rounds === undefined && !game;
  const plan: Partial<Series> = practice ? practiceOf(practice, lesson) : isSame ? { ...lesson } : {};
  if (isRelay && plan.playlist) plan.playlist = asHeats(plan.playlist, room.series!);
  const asked = room.members.filter((member) => !start && isByTap(room, member))
    .map(({ id }): RoomEvent => ({ is: "changed", id, changes: { unconfirmed: true } }));
  return [...asked, {
    is: "series",
    series: {
      ...fresh,
      ...plan,
      ...pupils && { pupils },
      rules,
      teams,
      isArranged,
      gone,
      nextAt: start ? now : null,
    },
  }];
}
