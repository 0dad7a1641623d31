// The end of a solo game: its figures, what it earned, and where to go next.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shownTime } from "../../../game/core/shown_time.ts";
import { rulesOf } from "../../../game/puzzles.ts";
import { scoreOf } from "../../../game/records/record.ts";
import { tallyOf } from "../../board/tally.ts";
import { formatTime } from "../../core/format.ts";
import { goToMenu, replaceWith } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { PictureCanvas } from "../../ui/picture_canvas.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../play/panel.tsx";
import { Stat } from "../play/play_bar.tsx";
import { TallyLine } from "../play/tally_line.tsx";
import { isUnaided, unrankedNote, whyUnranked } from "./ranking.ts";
import { RecordEntry } from "./record_entry.tsx";
import type { Run } from "./run.ts";
import type { ResultProps } from "./way.ts";
import { WhoseResult } from "./whose_result.tsx";
import { t } from "../../core/language.ts";

export type NextStep = { label: string; go(): void };
type Props = ResultProps & {
  /** The page that the game was chosen from, which the result then leads back to. */
  map?: Route;
  /** These two add to a win, unless the computer played. */
  extras?: { title?: string; above?: JSX.Element; below?: JSX.Element | false };
  next?: NextStep;
};

export function SoloResult(props: Props): JSX.Element {
  const { run, picture, map, onRestart, onNewGame, onShare } = props;
  const { status, position, at, spec } = run.game.round;
  const bestBefore = run.bestBefore.value;
  const { figures: { scoreLabel, leftLabel }, solo: { wonTitle, Remark } } = descriptorOf(position);
  const { hasPicture } = rulesOf(spec).setups;
  const score = scoreOf(run.game.round);
  const unranked = whyUnranked(run);
  const others = (
    <div class="actions small">
      {status === "won" && <Button look="quiet" icon="restart" onClick={onRestart}>{t.restart}</Button>}
      <Button look="quiet" icon="share" onClick={onShare}>{t.share}</Button>
      {map
        ? <Button look="quiet" icon="flag" onClick={() => replaceWith(map)}>{t.map}</Button>
        : <Button look="quiet" icon="grid" onClick={goToMenu}>{t.menu}</Button>}
    </div>
  );

  if (status === "lost") {
    return (
      <Panel title={t.timeIsUp} outcome="lost" crest>
        <div class="figures">
          <Stat label={scoreLabel()} value={score} />
          {leftLabel && <Stat label={leftLabel()} value={position.left} />}
        </div>
        <RunTally run={run} />
        <WhoseResult run={run} />
        <div class="actions">
          <Button look="primary" icon="restart" onClick={onRestart}>{t.restart}</Button>
          <Button onClick={onNewGame}>{t.newGame}</Button>
        </div>
        {others}
      </Panel>
    );
  }

  const isBest = isUnaided(run) && bestBefore !== undefined && shownTime(at) < shownTime(bestBefore.time);
  const note = unrankedNote(run);
  const { extras, next }: Partial<Props> = unranked === "demo" ? {} : props;
  const look = unranked === null ? "jade" : "primary";
  return (
    <Panel
      title={extras?.title ?? wonTitle()}
      outcome="won"
      crest={!hasPicture}
    >
      {hasPicture && <PictureCanvas picture={picture} />}
      {extras?.above}
      <div class="figures">
        <Stat label={t.time} value={formatTime(at)} />
        <Stat label={scoreLabel()} value={score} />
        {bestBefore && (
          <Stat
            label={t.yourBest}
            value={formatTime(isBest ? at : bestBefore.time)}
          />
        )}
      </div>
      <RunTally run={run} />
      {isBest && <p class="ribbon">{t.newBest}</p>}
      {Remark && <Remark setup={spec.setup} seed={spec.seed} score={score} />}
      {extras?.below}
      <WhoseResult run={run} />
      {unranked === null ? <RecordEntry run={run} /> : note && <p class="muted">{note}</p>}
      <div class="actions">
        {!map && <Button look={next ? "plain" : look} onClick={onNewGame}>{t.newGame}</Button>}
        {next && <Button look={look} onClick={next.go}>{next.label}</Button>}
      </div>
      {others}
    </Panel>
  );
}

/** The board's best combo and accuracy. The computer's moves are not the player's to be proud of. */
export function RunTally({ run }: { run: Run }): JSX.Element | null {
  const tally = useMemo(() => tallyOf(run.game.replay, run.blocked.peek()), [run]);
  return run.attempt === "demo" ? null : <TallyLine tally={tally} />;
}
