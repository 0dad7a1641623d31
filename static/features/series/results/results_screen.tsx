// Past results: the list of kept series, and one of them opened.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeriesSummary } from "../../../../game/series/record.ts";
import { formatDate } from "../../../core/format.ts";
import { language, t } from "../../../core/language.ts";
import { go } from "../../../core/navigation/history.ts";
import { directory } from "../../../core/net/directory.ts";
import { isProved, me } from "../../../core/storage/players.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Animal } from "../../../ui/avatar.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { toast } from "../../../ui/notices.tsx";
import { Page } from "../../../ui/page.tsx";
import { TappedNote } from "../../players/tapped_note.tsx";
import { deleteSeries, describeFailure, listSeries } from "./requests.ts";
import { KeptSeries } from "./kept_series.tsx";

export function ResultsScreen({ id }: { id?: string }): JSX.Element {
  const { token } = me();
  return id ? <KeptSeries id={id} token={token} /> : <KeptList token={token} />;
}

function KeptList({ token }: { token: string }): JSX.Element {
  const [deleting, setDeleting] = useState<SeriesSummary | null>(null);
  const [answer, reload] = useAnswer(() => listSeries(token), [token, isProved(me())]);

  async function remove({ id }: SeriesSummary): Promise<void> {
    setDeleting(null);
    const result = await deleteSeries({ id, token });
    if ("refused" in result) toast(describeFailure(result));
    reload();
  }

  return (
    <Page title={t.pastResults}>
      {!directory.value.isHost && <TappedNote text={t.keptWhenTapped} />}
      {!answer ? <p role="status">{t.loading}</p> : "refused" in answer
        ? (
          <>
            <p class="problem" role="alert">{describeFailure(answer)}</p>
            <Button onClick={reload}>{t.tryAgain}</Button>
          </>
        )
        : answer.series.length === 0
        ? (
          <div class="empty card stack">
            <Animal index={2} />
            <p>{t.keptNone}</p>
            <Button look="primary" icon="people" onClick={() => go({ to: "together" })}>
              {t.keptStartOne}
            </Button>
          </div>
        )
        : (
          <ul class="kept-list stack">
            {answer.series.map((summary) => (
              <li key={summary.id} class="card">
                <button type="button" class="summary" onClick={() => go({ to: "results", id: summary.id })}>
                  <Icon name={summary.kind === "party" ? "trophy" : "cards"} />
                  <span class="who">
                    <b>{titleOf(summary)}</b>{" "}
                    <small>
                      {t.keptSize(summary.players, summary.rounds)}
                      {!summary.isFinished && ` · ${t.keptUnfinished}`}
                    </small>
                  </span>
                </button>
                <IconButton
                  icon="bin"
                  label={t.keptDelete(titleOf(summary))}
                  onClick={() => setDeleting(summary)}
                />
              </li>
            ))}
          </ul>
        )}
      {deleting && (
        <Confirm
          title={t.keptDelete(titleOf(deleting))}
          text={t.keptDeleteHelp}
          action={t.keptDeleteNow}
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(null)}
        />
      )}
    </Page>
  );
}

/** A teacher has several lessons a day, so the time of day is shown too. */
function titleOf({ kind, group, at }: SeriesSummary): string {
  const time = new Date(at).toLocaleTimeString(language.value, {
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
  return `${group ?? t.keptKinds[kind]} · ${formatDate(at)} ${time}`;
}
