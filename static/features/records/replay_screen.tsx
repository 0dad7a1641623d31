// Fetches a record from the host, and shows its replay.
import type { ComponentType, JSX } from "preact";
import type { RecordedRun } from "../../../game/records/record.ts";
import { isolate } from "../../core/direction.ts";
import { formatTime, shownName } from "../../core/format.ts";
import { goBack, replaceWith } from "../../core/navigation/history.ts";
import { askAsPlayer, type Failure } from "../../core/net/api.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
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
  const [run, retry] = useAnswer(() => fetchRun(id), [id]);
  if (!run) return <Message title={t.loading} isWait />;
  if (!("refused" in run)) {
    if (run.arcade) return <Arcade run={run} />;
    const { record: { name, table, time }, replay, picture } = run;
    const title = `${isolate(shownName(name))} · ${describeTable(table)} · ${formatTime(time)}`;
    return <Playback replay={replay} title={title} picture={picture} onBack={goBack} />;
  }
  return (
    <Message title={t.noReplay} text={t.refusals[run.refused]}>
      {run.refused === "no-host" && <Button onClick={retry}>{t.tryAgain}</Button>}
      {run.refused === "try-first" && <Button onClick={() => replaceWith({ to: "daily" })}>{t.daily}</Button>}
      <Button look="primary" onClick={goBack}>{t.back}</Button>
    </Message>
  );
}

/** The host may not have heard yet that the player's try at today's board is over. */
async function fetchRun(id: string): Promise<RecordedRun | Failure> {
  const fetchOnce = () => askAsPlayer<RecordedRun>("GET", `records/${id}`);
  const run = await fetchOnce();
  return "refused" in run && run.refused === "try-first" ? syncPlayers().then(fetchOnce) : run;
}
