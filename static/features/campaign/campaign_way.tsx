// A round of the campaign: opened by those before it, and worth up to three stars.
import { CAMPAIGN, isComplete, isOpen, nextRound, starsFor, starTimes } from "../../../game/link/campaign.ts";
import { RULES } from "../../../game/puzzles.ts";
import { formatClock } from "../../core/format.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import type { RoundRoute } from "../../core/navigation/routes.ts";
import { noteStars, progress } from "../../core/storage/progress.ts";
import { hasBegun } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { Stars } from "../../ui/stars.tsx";
import { attemptOf } from "../solo/run.ts";
import { t } from "../../core/language.ts";
import type { Way } from "../solo/way.ts";

export const campaign: Way<RoundRoute> = {
  title: ({ round }) => `${t.campaign} · ${t.roundN(round)}`,
  deal: ({ round }, seed) => ({
    spec: { rules: RULES, setup: CAMPAIGN[round - 1], terms: "campaign", seed },
    isFresh: true,
  }),
  Gate: ({ route, board }) =>
    isOpen(route.round, progress.value.stars)
      ? board(route)
      : (
        <Message title={t.roundLocked} text={t.roundLockedHelp}>
          <Button look="primary" onClick={() => replaceWith({ to: "campaign" })}>{t.campaign}</Button>
        </Message>
      ),
  // A round has one place on the map.
  alwaysResumes: ({ replay }) => hasBegun(replay),
  reward: ({ route, game }) => noteStars(route.round, starsFor(route.round, game.round.at)),
  warning: (risk, run) => risk === "demo" && attemptOf(run) !== "demo" ? t.demoSpendsStars : undefined,
  map: { to: "campaign" },
  extras({ route: { round }, game, before }) {
    const stars = starsFor(round, game.round.at);
    const isEnding = !isComplete(before.stars) && isComplete(progress.value.stars);
    return {
      title: isEnding ? t.campaignEnding : undefined,
      above: (
        <>
          <Stars count={stars} />
          {isEnding && <p>{t.campaignEndingText}</p>}
        </>
      ),
      below: stars < 3 && <p class="muted">{t.threeStarsIn(formatClock(starTimes(round)[1] / 1000))}</p>,
    };
  },
  next({ route }) {
    const { stars } = progress.value;
    const following = route.round + 1;
    const round = following <= CAMPAIGN.length && isOpen(following, stars) ? following : nextRound(stars);
    return round ? { label: t.nextRound, go: () => replaceWith({ to: "round", round }) } : null;
  },
};
