// What stands between two boards: the choice of a boon after a win, or the price of running out of time.
import type { JSX } from "preact";
import { offerOf } from "../../../game/arcade/arcade.ts";
import { type Boon, familyOf } from "../../../game/arcade/boons.ts";
import { Button } from "../../ui/button.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Panel } from "../play/panel.tsx";
import { type ArcadeRun, standingOf } from "./arcade_keeper.ts";
import { Lives } from "./lives.tsx";
import { t } from "../../core/language.ts";

const ICONS: Record<Boon, IconName> = {
  hints: "hint",
  bombs: "bomb",
  extensions: "time",
  nets: "net",
  life: "heart",
  patience: "leaf",
  familiar: "people",
  clocks: "clock",
  thaw: "freeze",
  stakes: "bolt",
  crowd: "grid",
  pact: "crown",
  wager: "star",
};

export function BoonChoice({ run, onChoose }: { run: ArcadeRun; onChoose(boon: Boon): void }): JSX.Element {
  const [before, now] = [run.start.before, standingOf(run)];
  const offer = offerOf(now);
  useKeys(Object.fromEntries(offer.map((boon, index) => [index + 1, () => onChoose(boon)])));
  return (
    <Panel title={t.boardCleared(before.stage)} outcome="won">
      <p>
        <b class="gain">+{now.score - before.score}</b> {t.chooseBoon}
      </p>
      <div class="boons">
        {offer.map((boon, index) => (
          <button
            key={boon}
            type="button"
            class={`boon ${familyOf(boon)}`}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => onChoose(boon)}
          >
            <Icon name={ICONS[boon]} />
            <span>
              <b>{t.boonNames[boon]}</b> <small>{t.boonRules[boon]}</small>
            </span>
          </button>
        ))}
      </div>
    </Panel>
  );
}

export function LifeLost({ lives, onNext }: { lives: number; onNext(): void }): JSX.Element {
  return (
    <Panel title={t.timeIsUp} outcome="lost" crest>
      <Lives lives={lives} />
      <p>{t.timeCostLife}</p>
      <Button look="primary" icon="play" onClick={onNext}>{t.anotherBoard}</Button>
    </Panel>
  );
}

/** The boons taken so far, each once with its count. */
export function BoonsTaken({ boons }: { boons: Boon[] }): JSX.Element | null {
  if (boons.length === 0) return null;
  return (
    <ul class="boons-taken" aria-label={t.boonsTaken}>
      {[...new Set(boons)].map((boon) => {
        const count = boons.filter((each) => each === boon).length;
        return (
          <li key={boon} class={familyOf(boon)} title={t.boonRules[boon]}>
            <Icon name={ICONS[boon]} />
            {t.boonNames[boon]}
            {count > 1 && ` ×${count}`}
          </li>
        );
      })}
    </ul>
  );
}
