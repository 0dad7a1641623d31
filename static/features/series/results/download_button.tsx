// "Download results": fetches a kept series and saves it as a workbook.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { IS_WECHAT } from "../../../ui/device.ts";
import { saveFile } from "../../../ui/save_file.ts";
import { fileNameOf } from "./file_name.ts";
import { type Claim, describeFailure, loadSeries } from "./requests.ts";
import { t } from "../../../core/language.ts";
import { WORKBOOKS } from "../../../part_list.ts";

export function DownloadButton(claim: Claim): JSX.Element {
  const [note, setNote] = useState("");
  const [isBusy, run] = useTask();

  async function download(): Promise<void> {
    setNote("");
    const [record, writer] = await Promise.all([
      loadSeries(claim),
      WORKBOOKS.load(),
    ]);
    if ("refused" in record) setNote(describeFailure(record));
    else if (!writer) setNote(t.reportNeedsReload);
    else {
      saveFile(await writer.writeWorkbook(record), `${fileNameOf(record.series, record.at)}.xlsx`);
      if (IS_WECHAT) setNote(t.reportInWeChat);
    }
  }

  return (
    <>
      <Button icon="download" detail={isBusy ? t.loading : undefined} onClick={() => run(download)}>
        {t.reportDownload}
      </Button>
      {note && <p class="problem" role="alert">{note}</p>}
    </>
  );
}
