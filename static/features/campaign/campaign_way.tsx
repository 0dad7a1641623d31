// A round of the campaign: opened by those before it, and worth up to three stars.
import type { JSX } from "preact";
import { CAMPAIGN, isComplete, isOpen, nextRound, starsFor, starTimes } from "../../../game/link/campaign.ts";
import { RULES } from "../../../game/puzzles.ts";
import { hasBegun } from "../../../game/solo/saves.ts";
import { formatClock } from "../../core/format.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import type { RoundRoute } from "../../core/navigation/routes.ts";
import { noteStars, progress } from "../../core/storage/progress.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { Stars } from "../../ui/stars.tsx";
import { newSave, savedAt } from "../solo/board_keeper.ts";
import { SoloResult } from "../solo/solo_result.tsx";
import { SoloScreen } from "../solo/solo_screen.tsx";
import type { ResultProps, Way, WayProps } from "../solo/way.ts";
import { t } from "../../core/language.ts";

export function RoundScreen({ route, by }: WayProps<RoundRoute>): JSX.Element {
  if (isOpen(route.round, progress.value.stars)) return <SoloScreen way={roundWay(route)} by={by} />;
  return (
    <Message title={t.roundLocked} text={t.roundLockedHelp}>
      <Button look="primary" onClick={() => replaceWith({ to: "campaign" })}>{t.campaign}</Button>
    </Message>
  );
}

export function roundTitle({ round }: RoundRoute): string {
  return `${t.campaign} · ${t.roundN(round)}`;
}

function roundWay(route: RoundRoute): Way {
  const { round } = route;
  let wasComplete = false;
  return {
    route,
    deal: (seed) => newSave(route, { rules: RULES, setup: CAMPAIGN[round - 1], terms: "campaign", seed }),
    // A round has one place on the map.
    saved: (by) => savedAt(route, by, ({ replay }) => hasBegun(replay)),
    onOpen: () => void (wasComplete = isComplete(progress.value.stars)),
    look: () => ({ title: roundTitle(route) }),
    giveStars: ({ game, slot }) => noteStars(round, starsFor(round, game.round.at), slot),
    result: (props) => <RoundResult {...props} round={round} wasComplete={wasComplete} />,
  };
}

type Props = ResultProps & { round: number; wasComplete: boolean };

function RoundResult({ round, wasComplete, ...props }: Props): JSX.Element {
  const { stars } = progress.value;
  const earned = starsFor(round, props.run.game.round.at);
  const isEnding = !wasComplete && isComplete(stars);
  const next = round < CAMPAIGN.length && isOpen(round + 1, stars) ? round + 1 : nextRound(stars);
  return (
    <SoloResult
      {...props}
      map={{ to: "campaign" }}
      extras={{
        title: isEnding ? t.campaignEnding : undefined,
        above: (
          <>
            <Stars count={earned} />
            {isEnding && <p>{t.campaignEndingText}</p>}
          </>
        ),
        below: earned < 3 && <p class="muted">{t.threeStarsIn(formatClock(starTimes(round)[1] / 1000))}</p>,
      }}
      next={next ? { label: t.nextRound, go: () => replaceWith({ to: "round", round: next }) } : undefined}
    />
  );
}
