// The campaign's map: three paths of six rounds.
import type { JSX } from "preact";
import { CAMPAIGN, isComplete, isOpen, nextRound, ROUNDS_PER_TIER } from "../../../game/link/campaign.ts";
import { TIERS } from "../../../game/link/levels.ts";
import { go } from "../../core/navigation/history.ts";
import { progress } from "../../core/storage/progress.ts";
import { GravityIcon, gravityName, isTurned } from "../../puzzles/link/gravity_icon.tsx";
import { Animal } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Stars } from "../../ui/stars.tsx";
import { t } from "../../core/language.ts";

export function Campaign(): JSX.Element {
  const { stars } = progress.value;
  const next = nextRound(stars);

  const stop = (round: number): JSX.Element => {
    const { gravity } = CAMPAIGN[round - 1];
    const turned = isTurned(CAMPAIGN[round - 1]);
    const earned = stars[round - 1] ?? 0;
    const open = isOpen(round, stars);
    return (
      <li key={round}>
        <button
          type="button"
          class={`stop ${earned ? "cleared" : round === next ? "next" : ""}`}
          disabled={!open}
          data-stars={earned}
          aria-label={`${t.roundN(round)}, ${t.gravityIs(gravityName({ gravity, turned }))}, ${
            t.starsN(earned)
          }`}
          onClick={() => go({ to: "round", round })}
        >
          <b>{round}</b>
          {open ? <GravityIcon gravity={gravity} turned={turned} /> : <Icon name="lock" />}
        </button>
        <Stars count={earned} />
      </li>
    );
  };

  return (
    <Page
      title={t.campaign}
      wide
      footer={next && (
        <Button look="primary" icon="play" onClick={() => go({ to: "round", round: next })}>
          {t.roundN(next)}
        </Button>
      )}
    >
      {isComplete(stars) && <p class="note">{t.campaignEnding} {t.campaignEndingText}</p>}
      <div class="tiers">
        {TIERS.map((tier, index) => {
          const first = index * ROUNDS_PER_TIER + 1;
          return (
            <section key={tier} class={`card tier-map ${tier}`} aria-label={t.tiers[tier]}>
              <div class="summary">
                <Animal index={[3, 1, 0][index]} />
                <div class="who">
                  <h2>{t.tiers[tier]}</h2>
                  <small>{isOpen(first, stars) ? t.tierHelp : t.roundLockedHelp}</small>
                </div>
              </div>
              <ol class="path">
                {Array.from({ length: ROUNDS_PER_TIER }, (_, offset) => stop(first + offset))}
              </ol>
            </section>
          );
        })}
      </div>
    </Page>
  );
}
