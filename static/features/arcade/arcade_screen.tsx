// The arcade's front page, and the run that is started or resumed from it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FIRST_LIVES } from "../../../game/arcade/boons.ts";
import { ARCADE_TABLE } from "../../../game/records/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { type Arrival, go } from "../../core/navigation/history.ts";
import { SpecialIcon } from "../../puzzles/special/special_icon.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Stat } from "../play/play_bar.tsx";
import { SoloScreen } from "../solo/solo_screen.tsx";
import { arcadeWay } from "./arcade_way.tsx";
import { arcadeBest, latestRun } from "./stored_runs.ts";
import { Lives } from "./lives.tsx";
import { t } from "../../core/language.ts";

const RULE_ICONS = ["flag", "heart", "star"] as const;
const ON_SHOW = ["clocks", "crates", "ice", "keys", "fuses"] as const;

/** A reload comes back into the run. Any other arrival sees the front page first. */
export function ArcadeScreen({ by }: { by: Arrival }): JSX.Element {
  const [isPlaying, setPlaying] = useState(() => by === "return" && latestRun() !== undefined);
  return isPlaying ? <SoloScreen way={arcadeWay} by={by} /> : <FrontPage onPlay={() => setPlaying(true)} />;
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
