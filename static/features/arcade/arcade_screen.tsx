// The arcade's front page, and the run that is started or resumed from it.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { FIRST_LIVES } from "../../../game/arcade/boons.ts";
import { type ArcadeLog, beginLog } from "../../../game/arcade/judge.ts";
import { ARCADE_TABLE } from "../../../game/records/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { type Arrival, go } from "../../core/navigation/history.ts";
import { SpecialIcon } from "../../puzzles/special/special_icon.tsx";
import { Button } from "../../ui/button.tsx";
import { useResource } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Stat } from "../play/play_bar.tsx";
import { MovedAway } from "../solo/moved_away.tsx";
import { enterUnasked } from "../solo/ranking.ts";
import { ArcadePlay } from "./arcade_way.tsx";
import { ArcadeResult } from "./arcade_result.tsx";
import { arcadeBest, arcadeRuns, latestRun } from "./stored_runs.ts";
import { Lives } from "./lives.tsx";
import { ArcadeSession } from "./arcade_keeper.ts";
import { t } from "../../core/language.ts";

type Opening = { log: ArcadeLog; resumed: boolean };

const RULE_ICONS = ["flag", "heart", "star"] as const;
const ON_SHOW = ["clocks", "crates", "ice", "keys", "fuses"] as const;

function newRun(): Opening {
  return { log: beginLog(crypto.getRandomValues(new Uint32Array(1))[0]), resumed: false };
}

function keptRun(): Opening | null {
  arcadeRuns.refresh();
  const log = latestRun()?.log;
  return log ? { log, resumed: true } : null;
}

/** A reload comes back into the run. Any other arrival sees the front page first. */
export function ArcadeScreen({ by }: { by: Arrival }): JSX.Element {
  const [opening, setOpening] = useState(() => by === "return" ? keptRun() : null);
  return opening
    ? <Run opening={opening} onOpen={setOpening} />
    : <FrontPage onPlay={() => setOpening(keptRun() ?? newRun())} />;
}

function FrontPage({ onPlay }: { onPlay(): void }): JSX.Element {
  const [run, best] = [latestRun(), arcadeBest.value];
  return (
    <Page
      title={t.arcadeTitle}
      footer={
        <Button
          look="primary"
          icon="play"
          detail={run && `${t.boardN(run.stage)} · ${t.pointsN(run.score)}`}
          onClick={onPlay}
        >
          {run ? t.continueRun : t.startRun}
        </Button>
      }
    >
      <div class="arcade-banner">
        <div>{ON_SHOW.map((special) => <SpecialIcon key={special} special={special} />)}</div>
        <Lives lives={run?.lives ?? FIRST_LIVES} />
        <b>{t.arcadeMotto}</b>
      </div>
      <ul class="arcade-rules card stack">
        {t.arcadeRules.map((rule, index) => (
          <li key={index}>
            <Icon name={RULE_ICONS[index]} />
            {rule}
          </li>
        ))}
      </ul>
      {best.score > 0 && (
        <div class="figures">
          <Stat label={t.yourBest} value={best.score} />
          <Stat label={t.mostBoards} value={best.boards} />
        </div>
      )}
      {!IS_COPY && (
        <Button icon="trophy" onClick={() => go({ to: "records", table: ARCADE_TABLE })}>{t.records}</Button>
      )}
    </Page>
  );
}

function Run({ opening, onOpen }: { opening: Opening; onOpen(next: Opening): void }): JSX.Element | null {
  const typedName = useRef<string>();
  const opened = useResource(() => {
    const session = new ArcadeSession(opening.log, opening.resumed);
    const dispose = (): void => {
      if (session.awaitsName) enterUnasked(typedName.current, (player, tell) => session.enter(player, tell));
      session.dispose();
    };
    return { session, dispose };
  }, opening);
  if (!opened) return null;

  const { session } = opened;
  if (session.isTaken) {
    const log = arcadeRuns.value[session.seed]?.item?.log;
    return <MovedAway title={t.runMoved} kept={log} onContinue={(log) => onOpen({ log, resumed: true })} />;
  }
  const result = (
    <ArcadeResult
      session={session}
      onTyped={(name) => typedName.current = name}
      onNewRun={() => onOpen(newRun())}
    />
  );
  return <ArcadePlay key={session.before.played} session={session} result={result} />;
}
