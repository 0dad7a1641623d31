// One kept series: a class's report or a party's picture, with what can be done with it.
import type { JSX } from "preact";
import { missedCards } from "../../../../game/series/practice.ts";
import { summariseRecord } from "../../../../game/series/record.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { formatDate } from "../../../core/format.ts";
import { go, replaceWith } from "../../../core/navigation/history.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { Message, Page } from "../../../ui/page.tsx";
import { DownloadButton } from "./download_button.tsx";
import { nameKept } from "./file_name.ts";
import { Keepsake } from "./poster/keepsake.tsx";
import { type Claim, describeFailure, loadSeries } from "./requests.ts";
import { Correction } from "./report/correction.tsx";
import { Report } from "./report/report.tsx";
import { t } from "../../../core/language.ts";

export function KeptSeries(claim: Claim): JSX.Element {
  const [record, retry] = useAnswer(() => loadSeries(claim), [claim.id, claim.token]);
  if (!record) return <Message title={t.loading} isWait />;
  if ("refused" in record) {
    return (
      <Message title={t.pastResults} text={describeFailure(record)}>
        {record.refused === "no-host" && <Button look="primary" onClick={retry}>{t.tryAgain}</Button>}
        <Button onClick={() => replaceWith({ to: "results" })}>{t.keptAll}</Button>
      </Message>
    );
  }

  const { series, at } = record;
  const practice = missedCards(record);
  function practise(): void {
    const [deck, , cards] = practice!.split(",")[0].split(":");
    if (series.isRelay) {
      go({ to: "whiteboard", deck, cards, practice: practice!, group: series.rules.group ?? undefined });
    } else go({ to: "room", id: null, deck, series: { kind: "class", practice: practice! } });
  }
  return (
    <Page
      title={`${nameKept(summariseRecord(record))} · ${formatDate(at)}`}
      wide={series.kind === "class"}
      footer={
        <div class="kept-actions actions">
          {practice && (series.isRelay || !IS_COPY) && (
            <Button look="jade" icon="cards" onClick={practise}>{t.reportPractise}</Button>
          )}
          <DownloadButton {...claim} />
        </div>
      }
    >
      {series.kind === "party" && <Keepsake series={series} at={at} />}
      <Report record={record} />
      <Correction claim={claim} record={record} onCorrected={retry} />
    </Page>
  );
}
