// What a phone offers once a series has its champion: the party's picture for all, and the results for the owner.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { awardsOf } from "../../../../game/series/awards.ts";
import { missedCards } from "../../../../game/series/practice.ts";
import type { Series } from "../../../../game/series/series.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { reasonFor } from "./champions.ts";
import { DownloadButton } from "./download_button.tsx";
import { Keepsake } from "./poster/keepsake.tsx";
import { type Claim, loadSeries } from "./requests.ts";
import { ResultsButton } from "./results_button.tsx";
import { t } from "../../../core/language.ts";

/** `token` is the owner's, and null for anyone else. */
type Props = { series: Series; you: string; token: string | null; onPractise?(practice: string): void };

export function SeriesEnd({ series, you, token, onPractise }: Props): JSX.Element | null {
  const { id, kind } = series;
  if (kind === "class" && token === null) return null;
  return (
    <div class="series-end stack">
      {kind === "party" && <Souvenirs series={series} you={you} />}
      {token !== null && kind === "class" && (
        <>
          <ResultsButton id={id} token={token} />
          {onPractise && <PractiseButton id={id} token={token} onPractise={onPractise} />}
        </>
      )}
      {token !== null && <DownloadButton id={id} token={token} />}
    </div>
  );
}

function Souvenirs({ series, you }: Pick<Props, "series" | "you">): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const own = awardsOf(series).find(({ id }) => id === you);
  return (
    <>
      {own && (
        <p class="own-award">
          <Icon name="star" />
          <span class="who">
            <b>{t.awardYours(t.awardTitles[own.award])}</b> <small>{reasonFor(own)}</small>
          </span>
        </p>
      )}
      <Button look="jade" icon="picture" onClick={() => setOpen(true)}>{t.keepsakeSave}</Button>
      {isOpen && (
        <Dialog title={t.keepsakeTitle} onClose={() => setOpen(false)}>
          <Keepsake series={series} />
        </Dialog>
      )}
    </>
  );
}

/** Shown only if a card was missed. */
function PractiseButton(
  { id, token, onPractise }: Claim & Required<Pick<Props, "onPractise">>,
): JSX.Element | null {
  const [record, retry] = useAnswer(() => loadSeries({ id, token }), [id]);
  if (!record) return null;
  if ("refused" in record) {
    return record.refused !== "no-host"
      ? null
      : (
        <Button icon="restart" detail={t.refusals["no-host"]} onClick={retry}>
          {t.tryAgain}
        </Button>
      );
  }
  const practice = missedCards(record);
  if (practice === null) return null;
  return <Button look="jade" icon="cards" onClick={() => onPractise(practice)}>{t.reportPractise}</Button>;
}
