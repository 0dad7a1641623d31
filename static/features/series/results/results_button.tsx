// Opens the results so far over a room, which stays open meanwhile.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { DownloadButton } from "./download_button.tsx";
import { type Claim, describeFailure, loadSeries } from "./requests.ts";
import { Correction } from "./report/correction.tsx";
import { Report } from "./report/report.tsx";
import { t } from "../../../core/language.ts";

export function ResultsButton(claim: Claim): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="grid" onClick={() => setOpen(true)}>{t.reportTitle}</Button>
      {isOpen && (
        <div class="report-dialog">
          <Dialog title={t.reportTitle} onClose={() => setOpen(false)}>
            <FetchedReport {...claim} />
          </Dialog>
        </div>
      )}
    </>
  );
}

function FetchedReport(claim: Claim): JSX.Element {
  const [record, retry] = useAnswer(() => loadSeries(claim), [claim.id]);
  if (!record) return <p role="status">{t.loading}</p>;
  if (!("refused" in record)) {
    return (
      <>
        <Report record={record} />
        <Correction claim={claim} record={record} onCorrected={retry} />
        <DownloadButton {...claim} />
      </>
    );
  }
  return (
    <>
      <p class="problem" role="alert">{describeFailure(record)}</p>
      <Button onClick={retry}>{t.tryAgain}</Button>
    </>
  );
}
