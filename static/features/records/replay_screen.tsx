// Fetches a record from the host, and shows its replay.
import type { ComponentType, JSX } from "preact";
import type { RecordedRun } from "../../../game/records/record.ts";
import { formatTime, shownName } from "../../core/format.ts";
import { goBack } from "../../core/navigation/history.ts";
import { ask } from "../../core/net/api.ts";
import { useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { describeTable } from "../play/describe.ts";
import { Playback } from "./playback.tsx";
import { t } from "../../core/language.ts";

/** `Arcade` shows a run of many boards. */
export function ReplayScreen(
  { id, Arcade }: { id: string; Arcade: ComponentType<{ run: RecordedRun }> },
): JSX.Element {
  const [run, retry] = useAnswer(() => ask<RecordedRun>(`records/${id}`), [id]);
  if (!run) return <Message title={t.loading} isWait />;
  if (!("refused" in run)) {
    if (run.arcade) return <Arcade run={run} />;
    const { record: { name, table, time }, replay, picture } = run;
    const title = `${shownName(name)} · ${describeTable(table)} · ${formatTime(time)}`;
    return <Playback replay={replay} title={title} picture={picture} onBack={goBack} />;
  }
  return (
    <Message title={t.noReplay} text={t.refusals[run.refused]}>
      {run.refused === "no-host" && <Button onClick={retry}>{t.tryAgain}</Button>}
      <Button look="primary" onClick={goBack}>{t.back}</Button>
    </Message>
  );
}
