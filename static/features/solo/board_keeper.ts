// The usual keeping of a solo board: a save in the browser, then a personal best, a line of history and a record.
import { mixSeed } from "../../../game/core/random.ts";
import { rulesOf } from "../../../game/puzzles.ts";
import { scoreOf } from "../../../game/records/record.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { REPLAY_FORMAT } from "../../../game/round/replay.ts";
import { isOver, type Spec } from "../../../game/round/round.ts";
import type { Save } from "../../../game/solo/saves.ts";
import type { Arrival } from "../../core/navigation/history.ts";
import { formatRoute, type Route } from "../../core/navigation/routes.ts";
import { submitRecord } from "../../core/net/record_outbox.ts";
import { newSecret } from "../../core/storage/identity.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { bestKey, noteBest, progress } from "../../core/storage/progress.ts";
import { SaveSlot } from "../../core/storage/save_slot.ts";
import { findSave, latestSaveAt } from "../../core/storage/saves.ts";
import { noteGame } from "../players/history.ts";
import { ownName } from "../players/own_name.ts";
import { countPairs } from "./pair_count.ts";
import { isUnaided, whyUnranked } from "./ranking.ts";
import type { Run } from "./run.ts";
import type { Keeper } from "./way.ts";
import { t } from "../../core/language.ts";

/** The save of a board that has not begun. Only a fresh deal can be ranked. */
export function newSave(route: Route, spec: Spec, isFresh = true): Save {
  return {
    id: newSecret(),
    hash: formatRoute(route),
    replay: { v: REPLAY_FORMAT, spec, log: [] },
    time: 0,
    attempt: isFresh ? "first" : "again",
    picture: preferences.value.picture,
    parked: false,
  };
}

/**
 * The latest game at this address, if the arrival asks for it or it is one that `alwaysResumes`. One that is passed
 * over stays saved beside the new one.
 */
export function savedAt(
  route: Route,
  by: Arrival,
  alwaysResumes?: (save: Save) => boolean,
): Save | undefined {
  const save = latestSaveAt(formatRoute(route));
  if (save && (by === "return" || (by === "link" && !save.parked) || alwaysResumes?.(save))) return save;
}

export function keepBoard(run: Run): Keeper {
  const { game, start, day } = run;
  const slot = new SaveSlot(start.id, () => run.slot);
  // A ranked win is credited when it is entered, since a guest may give it to a player.
  game.subscribe(() => isOver(game.round) && !slot.isTaken && !run.keeper.table && credit(run, run.player));
  return {
    get isTaken() {
      return slot.isTaken;
    },
    get takenTitle() {
      return t.gameMoved;
    },
    get isSaved() {
      return findSave(start.id, run.slot) !== undefined;
    },
    load: () => findSave(start.id, run.slot)!,
    put: (save) => slot.put(save),
    close() {
      if (!slot.isTaken) run.try?.giveUp();
      slot.close();
    },
    get table() {
      return game.round.status === "won" && whyUnranked(run) === null
        ? tableOf(start.replay.spec, day)
        : null;
    },
    enter(player, tell) {
      const { replay } = game;
      const picture = rulesOf(replay.spec).setups.hasPicture ? start.picture : undefined;
      credit(run, player);
      const sent = { name: ownName(player), replay, day, try: run.try?.countFor(player.slot), picture };
      submitRecord(sent, player, tell);
    },
  };
}

function credit(run: Run, player: LocalPlayer): void {
  const { way, start, game: { round, replay } } = run;
  if (run.attempt === "demo") return;
  const isWon = round.status === "won";
  // No two boards of a row are alike, so their times can't be compared.
  if (isWon && isUnaided(run) && !way.row) {
    const key = bestKey(round.spec, run.day);
    // A result that a guest gives to a player is compared with that player's best.
    run.bestBefore.value = progress.of(player.slot).value.bests[key];
    noteBest(key, { time: round.at, score: scoreOf(round) }, player.slot);
    way.giveStars?.(run);
  }
  noteGame({
    id: `${mixSeed(start.id)}/${round.spec.seed}`,
    hash: formatRoute(way.route),
    outcome: isWon ? "won" : "lost",
    time: round.at,
    ...countPairs([replay]),
  }, player);
}
