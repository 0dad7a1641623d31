// Judges the owner's commands that arrange a series: its rules, its playlist and its people.
import { LIMITS } from "../core/limits.ts";
import { nameKey, readName } from "../core/text.ts";
import type { Judgement } from "../room/events.ts";
import { freeName } from "../room/members.ts";
import { lacksDeck } from "../room/opening.ts";
import type { CommandContext, Sources } from "../room/feature.ts";
import type { Settings } from "../room/settings.ts";
import { type Member, memberOf, type RoomState } from "../room/state.ts";
import { chooseList, isListFixed } from "./class_list.ts";
import type { SeriesCommand } from "./commands.ts";
import { naming, putUnder } from "./corrections.ts";
import { arrange } from "./events.ts";
import { STANDINGS_TIME } from "./flow.ts";
import { canPlay, changeGame, withLength } from "./playlist.ts";
import { seatsIn } from "./seats.ts";
import { firstUnplayed, type PlannedRound, type Series, type SeriesRules } from "./series.ts";
import { changeTeam, dealTeams, moveTo } from "./teams.ts";

type Command<Name> = SeriesCommand & { do: Name };
type PersonCommand = Command<"assign" | "handicap" | "needs" | "answer-name">;
type Arranging =
  | PersonCommand
  | Command<"rules" | "rounds" | "plan" | "reorder" | "deal-teams" | "team" | "name" | "readmit">;

export function judgeArranging(
  room: RoomState,
  command: Arranging,
  now: number,
  sources: Sources,
): Judgement {
  const series = room.series!;
  switch (command.do) {
    case "rules":
      return changeRules(room, command.changes, now, sources);
    case "rounds":
      return replan(series, resized(series, command.count), series.isPreset);
    case "plan":
      return plan(room, command, sources);
    case "reorder": {
      const first = firstUnplayed(series);
      const coming = command.order.map((round) => round >= first && series.playlist[round]);
      if (!coming.every(Boolean)) return { refused: "not-allowed" };
      return replan(series, [...series.playlist.slice(0, first), ...coming as PlannedRound[]], false);
    }
    case "deal-teams":
      return dealTeams(room, command.count, sources.random);
    case "team":
      return changeTeam(room, command);
    case "name":
      return giveName(room, command);
    case "readmit":
      return series.gone.some(({ id, removed }) => id === command.id && removed)
        ? [{ is: "readmitted", id: command.id }]
        : [];
  }
  const member = memberOf(room, command.id);
  return member ? changePerson(room, member, command) : { refused: "no-such-player" };
}

/** A quick room's `settings`. A choice of game holds for a party's next round, and for all of a class's. */
export function judgeSeriesSettings(
  { room, sources }: CommandContext,
  changes: Partial<Settings>,
): Judgement {
  const { chat = room.settings.chat, listed = room.settings.listed, seats: _, ...game } = changes;
  const round = room.series!.kind === "party" ? firstUnplayed(room.series!) : undefined;
  const planned = Object.keys(game).length > 0
    ? plan(room, { do: "plan", round, changes: game }, sources)
    : [];
  return "refused" in planned
    ? planned
    : [{ is: "settings", settings: { ...room.settings, chat, listed } }, ...planned];
}

/** A team and a handicap hold from the next round on. */
function changePerson(room: RoomState, member: Member, command: PersonCommand): Judgement {
  const { id } = member;
  switch (command.do) {
    case "assign":
      if (!room.series!.teams[command.team]) return { refused: "not-allowed" };
      return [arrange({ isArranged: true }), moveTo(id, command.team)];
    case "handicap":
      return [{
        is: "changed",
        id,
        changes: { handicap: command.handicap ?? 0, pinned: command.handicap !== null },
      }];
    case "needs":
      if (member.bot || member.role === "screen") return { refused: "not-allowed" };
      if (command.needs === (member.needs ?? null)) return [];
      return [{ is: "changed", id, changes: { needs: command.needs, needsPinned: true } }];
    case "answer-name":
      if (member.proposed !== command.name) return [];
      return command.accepted
        ? giveName(room, command)
        : [{ is: "changed", id, changes: { proposed: null } }];
  }
}

/** A pupil's seat is put under the name, whether they are here or not. Anyone else is only renamed. */
export function giveName(room: RoomState, { id, name, same }: Omit<Command<"name">, "do">): Judgement {
  const series = room.series!;
  const member = memberOf(room, id);
  const seat = series.kind === "class" ? seatsIn(room).find((seat) => seat.id === id) : undefined;
  if (!member && !seat) return { refused: "no-such-player" };
  const read = member?.bot ? { refused: "not-allowed" as const } : readName(name);
  if ("refused" in read) return read;
  return seat
    ? putUnder(room, id, read.text, same)
    : [naming(room, id, { name: freeName(room, read.text, id) })];
}

function changeRules(
  room: RoomState,
  changes: Partial<SeriesRules>,
  now: number,
  sources: Sources,
): Judgement {
  const series = room.series!;
  const rules = { ...series.rules, ...changes };
  const roster = new Map<string, string>();
  for (const name of rules.roster) {
    const read = readName(name);
    if ("refused" in read) return read;
    roster.set(nameKey(read.text), read.text);
  }
  const group = rules.group === null ? null : rules.group.slice(0, LIMITS.chatLength);
  if (group !== series.rules.group && isListFixed(series)) return { refused: "under-way" };
  const events = chooseList(
    room,
    { ...rules, roster: [...roster.values()], group },
    "roster" in changes,
    sources,
  );

  if (rules.autoNext !== series.rules.autoNext && series.phase === "standings" && !series.paused) {
    events.push(arrange({ nextAt: rules.autoNext ? now + STANDINGS_TIME : null }));
  }
  for (const { id, handicap, pinned } of room.members) {
    if (handicap && !pinned && !rules.autoHandicaps) {
      events.unshift({ is: "changed", id, changes: { handicap: 0 } });
    }
  }
  return events;
}

function plan(room: RoomState, { round, changes, double }: Command<"plan">, sources: Sources): Judgement {
  const series = room.series!;
  const first = firstUnplayed(series);
  if ((round ?? first) < first) return { refused: "under-way" };
  if ((round ?? first) >= series.playlist.length) return { refused: "not-allowed" };
  const playlist = series.playlist.map((planned, index) =>
    index === (round ?? Math.max(index, first)) ? changeRound(planned, changes, double) : planned
  );
  if (lacksDeck({ ...room.settings, ...playlist[round ?? first].game }, sources)) {
    return { refused: "no-material" };
  }
  return replan(series, playlist, false);
}

/** A round of a practice keeps its missed cards in another mode, but not with other cards. */
function changeRound(
  planned: PlannedRound,
  changes: Partial<Settings>,
  double = planned.double,
): PlannedRound {
  const game = changeGame(planned.game, changes);
  const hasSameCards = game.deck === planned.game.deck && game.cards === planned.game.cards;
  return { ...hasSameCards && planned, game, double };
}

/** Rounds that have been played stay as they were. */
function resized(series: Series, count: number): PlannedRound[] {
  const first = firstUnplayed(series);
  return withLength(series, count).map((round, index) => index < first ? series.playlist[index] : round);
}

/** The round that is being played or comes next can't be planned away: `finish` and `skip` are for that. */
function replan({ phase, round }: Series, playlist: PlannedRound[], isPreset: boolean): Judgement {
  if (!canPlay(playlist)) return { refused: "undealable" };
  const fits = phase !== "champion" && playlist.length > round && playlist.length <= LIMITS.seriesRounds;
  return fits ? [arrange({ playlist, isPreset })] : { refused: "not-allowed" };
}
