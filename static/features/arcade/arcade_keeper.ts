// Keeps an arcade run as a whole: one log for all its boards, and in the end one best, line of history and record.
import { batch, signal } from "@preact/signals";
import { type Arcade, arcadeAfter, EDITION, nextBoard, takeBoon } from "../../../game/arcade/arcade.ts";
import type { Boon } from "../../../game/arcade/boons.ts";
import { type ArcadeLog, playBoards } from "../../../game/arcade/judge.ts";
import type { LaterBoards } from "../../../game/records/record.ts";
import { ARCADE_TABLE } from "../../../game/records/tables.ts";
import type { Replay } from "../../../game/round/replay.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { submitRecord } from "../../core/net/record_outbox.ts";
import { newSecret } from "../../core/storage/identity.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import { noteGame } from "../players/history.ts";
import { ownName } from "../players/own_name.ts";
import { newSave } from "../solo/board_keeper.ts";
import { countPairs } from "../solo/pair_count.ts";
import type { Run } from "../solo/run.ts";
import type { Keeper } from "../solo/way.ts";
import { ARCADE_BEST, type OpenRun } from "../../../game/arcade/values.ts";
import type { Save } from "../../../game/solo/saves.ts";
import { arcadeBest, arcadeRuns, writeRun } from "./stored_runs.ts";
import { t } from "../../core/language.ts";

/** `before` is the run as this board began. Each `earlier` board has what the log says of the `next`. */
export type ArcadeBoard = Save & {
  before: Arcade;
  earlier: { replay: Replay; next: Omit<LaterBoards[number], "log"> }[];
  /** The run was stored after its end. */
  hadEnded: boolean;
};
export type ArcadeRun = Run<ArcadeBoard>;

/** The last board of a log, as far as the rules accept it. */
export function lastBoardOf({ log, blocked, lives }: Pick<OpenRun, "log"> & Partial<OpenRun>): ArcadeBoard {
  const boards = [...playBoards(log)];
  const { before, replay } = boards.pop()!;
  const earlier = boards.map(({ replay }, index) => {
    const { boon, edition } = log.arcade[index];
    return { replay, next: { boon, edition } };
  });
  return {
    ...newSave({ to: "arcade" }, replay.spec),
    replay,
    blocked,
    before,
    earlier,
    hadEnded: lives === 0,
  };
}

export function boardAfter(run: ArcadeRun, boon?: Boon): ArcadeBoard {
  const { start, game: { replay } } = run;
  const before = boon ? takeBoon(standingOf(run), boon) : standingOf(run);
  return {
    ...start,
    replay: { ...replay, spec: nextBoard(before).spec, log: [] },
    blocked: run.blocked.value,
    before,
    earlier: [...start.earlier, { replay, next: { boon, edition: EDITION } }],
  };
}

export function standingOf({ start, game }: ArcadeRun): Arcade {
  return arcadeAfter(start.before, game.round);
}

/** Every board so far, the present one last. */
export function replaysOf({ start, game }: ArcadeRun): Replay[] {
  return [...start.earlier.map(({ replay }) => replay), game.replay];
}

/** The best score that the run's player had before it. */
export function bestBefore(run: ArcadeRun): number {
  return (run.bestBefore.value ?? arcadeBest.of(run.slot).value).score;
}

function logOf(run: ArcadeRun): ArcadeLog {
  const [replay, ...later] = replaysOf(run);
  return { replay, arcade: later.map(({ log }, index) => ({ ...run.start.earlier[index].next, log })) };
}

export function keepRun(run: ArcadeRun): Keeper<ArcadeBoard> {
  const { seed } = run.start.before;
  const holder = newSecret();
  const isClosed = signal(false);
  const stored = (): OpenRun | null | undefined => arcadeRuns.of(run.slot).value[seed]?.item;
  // Another device may have opened the run too.
  const isTaken = (): boolean => !isClosed.value && stored()?.holder !== holder;
  const isRanked = (): boolean => standingOf(run).stage > 1 && !IS_COPY;

  function write(): void {
    const { stage, score, lives } = standingOf(run);
    writeRun(run.slot, seed, {
      log: logOf(run),
      holder,
      stage,
      score,
      lives: run.isGivenUp.peek() ? 0 : lives,
      blocked: run.blocked.peek() || undefined,
    });
  }

  function isHeld(): boolean {
    arcadeRuns.of(run.slot).refresh();
    return !isClosed.value && !isTaken();
  }

  /** Only now is it known whose run it was. */
  function finish(player: LocalPlayer): void {
    const { score, stage, elapsed } = standingOf(run);
    const boards = stage - 1;
    const outcome = boards > 0 ? "won" : "lost";
    batch(() => {
      run.bestBefore.value = { time: 0, score: arcadeBest.of(player.slot).value.score };
      arcadeBest.update((best) => ARCADE_BEST.merge(best, { score, boards }), player.slot);
      noteGame(
        { id: `arcade/${seed}`, boards, outcome, time: elapsed, ...countPairs(replaysOf(run)) },
        player,
      );
      isClosed.value = true;
      writeRun(run.slot, seed, null);
    });
  }

  // The best of a single board says nothing of a run.
  run.bestBefore.value = undefined;
  run.isGivenUp.value = run.start.hadEnded;
  write();
  return {
    get isTaken() {
      return isTaken();
    },
    get takenTitle() {
      return t.runMoved;
    },
    get isSaved() {
      return Boolean(stored());
    },
    load: () => lastBoardOf(stored()!),
    put: () => void (isHeld() && write()),
    // A ranked run stays until it is entered, which leaving it does too.
    close: () => void (isHeld() && !isRanked() && finish(run.player)),
    get table() {
      return isRanked() ? ARCADE_TABLE : null;
    },
    enter(player, tell) {
      submitRecord({ name: ownName(player), ...logOf(run) }, player, tell);
      finish(player);
    },
  };
}
