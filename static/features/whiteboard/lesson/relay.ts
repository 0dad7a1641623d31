// Keeps a lesson's room in step with its turns: names the teams, seats whoever is called, and counts each heat once.
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../../../game/room/match.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { afterHeat, calledTo, followPupils, type Turns } from "../../../../game/whiteboard/turns.ts";
import type { HereRoom } from "../../here/seats/here_room.ts";
import { newPupil } from "../../here/seats/occupant.ts";
import type { Presence } from "../../room/session/presence.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { keepLesson, type Lesson, lessonIn } from "../stored.ts";

export type InLesson = { here: HereRoom; presence: Presence; lesson: Lesson };

/** It starts from what is kept, which two taps within one drawing would otherwise not. */
export function changeTurns({ lead: { id } }: HereRoom, change: (turns: Turns) => Turns): void {
  const lesson = lessonIn(id)!;
  keepLesson(id, { ...lesson, turns: change(lesson.turns) });
}

export function namesIn({ entrants }: Match): string[] {
  return entrants.map(({ name }) => name);
}

/** Whether the teacher's start is on its way to the room. */
export function isStarting({ session }: Presence): boolean {
  return session.replica.held.pending.some(({ order }) => order.command.do === "next");
}

/** Returns whether those who are called have their seats, so that a heat can start. */
export function useRelay({ here, presence, lesson }: InLesson): boolean {
  const { session, room, isOnline } = presence;
  const { rules, pupils, phase } = seriesIn(presence);
  const { match } = room;

  // The lock comes last and so marks a room that has been arranged. It keeps phones from joining a heat.
  useLayoutEffect(() => {
    if (rules.locked || !isOnline) return;
    lesson.teamNames.forEach((name, team) => name && session.do({ do: "team", team, name }));
    session.do({ do: "settings", changes: { listed: false } });
    const roster = lesson.turns.runners.map(({ name }) => name);
    session.do({ do: "rules", changes: { group: lesson.className, roster, locked: true } });
  }, [rules.locked, isOnline]);

  useLayoutEffect(() => void (pupils && changeTurns(here, (turns) => followPupils(turns, pupils))), [pupils]);

  const isUncounted = Boolean(match?.verdict && match.number > lesson.counted);
  useLayoutEffect(() => {
    if (!isUncounted) return;
    const { why, scoreless } = match!.verdict!;
    const wasNoTurn = why === "skipped" || (scoreless && phase === "champion");
    const { turns } = lessonIn(room.id)!;
    keepLesson(room.id, {
      ...lesson,
      turns: wasNoTurn ? turns : afterHeat(turns, namesIn(match!)),
      counted: match!.number,
    });
  }, [isUncounted]);

  const called = calledTo(lesson.turns);
  const isInPlace = called.every((runner, index) => {
    const zone = here.zones.find(({ number }) => number === index + 1);
    return runner?.name === zone?.occupant.name && !zone?.closeReason.value;
  });
  const isBetween = rules.locked && !liveMatch(room) && !isUncounted && phase !== "champion" &&
    !isStarting(presence);
  useLayoutEffect(() => {
    if (!isBetween || isInPlace) return;
    called.forEach((runner, index) => here.seat(index + 1, runner && newPupil(runner.name, runner.team)));
  }, [isBetween, isInPlace, lesson.turns]);

  return isBetween && isInPlace && called.some(Boolean) && here.isSeated;
}
