// The list of kept series, a page at a time: all that the caller may see, or one class's.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { SeriesPage, SeriesSummary } from "../../../../game/series/record.ts";
import { IS_COPY } from "../../../core/built_in.ts";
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
import { Select } from "../../../ui/select.tsx";
import { TappedNote } from "../../players/tapped_note.tsx";
import { nameKept } from "./file_name.ts";
import { deleteSeries, describeFailure, listSeries } from "./requests.ts";

/** The class that is shown, or "" for all, and the `next` of each page that has been turned. */
export type ListPlace = { group: string; turned: string[] };
export const FIRST_PAGE: ListPlace = { group: "", turned: [] };

type Props = { token: string; place: ListPlace; onMove(place: ListPlace): void };

export function KeptList({ token, place, onMove }: Props): JSX.Element {
  const { group, turned } = place;
  const [deleting, setDeleting] = useState<SeriesSummary | null>(null);
  const [answer, reload] = useAnswer(async () => {
    const page = await listSeries(token, group, turned[turned.length - 1]);
    return "refused" in page ? page : { ...page, place };
  }, [token, isProved(me()), place]);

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
        : answer.series.length === 0 && group === "" && answer.place.group === "" && turned.length === 0
        ? (
          <div class="empty card stack">
            <Animal index={2} />
            <p>{t.keptNone}</p>
            <Button look="primary" icon="people" onClick={() => go({ to: IS_COPY ? "here" : "together" })}>
              {t.keptStartOne}
            </Button>
          </div>
        )
        : (
          <>
            <Finder page={answer} group={group} onMove={onMove} />
            <ul class="kept-list stack">
              {answer.series.map((summary) => (
                <KeptRow key={summary.id} summary={summary} onDelete={setDeleting} />
              ))}
            </ul>
            {answer.series.length === 0 && <p class="muted">{t.keptNoMore}</p>}
            <p class="muted">{IS_COPY ? t.keptInBrowser : t.keptHowLong(LIMITS.partiesKept)}</p>
          </>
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

type FinderProps = { page: SeriesPage & { place: ListPlace }; group: string; onMove: Props["onMove"] };

/** Pages are turned from the one that is shown, so a second tap on a slow host skips none. */
function Finder({ page: { groups, next, place }, group, onMove }: FinderProps): JSX.Element | null {
  const { turned } = place;
  const isPaged = next !== null || turned.length > 0;
  if (!isPaged && groups.length < 2 && group === "") return null;
  const sorted = [...groups].sort(new Intl.Collator(language.value, { numeric: true }).compare);
  const turn = (turned: string[]): void => onMove({ ...place, turned });
  return (
    <div class="kept-finder">
      {(groups.length > 0 || group !== "") && (
        <Select
          label={t.keptClass}
          value={group}
          options={["", ...sorted]}
          describe={(name) => name || t.keptAnyClass}
          onPick={(group) => onMove({ group, turned: [] })}
        />
      )}
      {isPaged && (
        <div class="kept-pages">
          <Button disabled={turned.length === 0} onClick={() => turn(turned.slice(0, -1))}>
            {t.keptNewer}
          </Button>
          <span role="status">{t.keptPage(turned.length + 1)}</span>
          <Button disabled={next === null} onClick={() => turn([...turned, next!])}>{t.keptOlder}</Button>
        </div>
      )}
    </div>
  );
}

type RowProps = { summary: SeriesSummary; onDelete?(summary: SeriesSummary): void };

export function KeptRow({ summary, onDelete }: RowProps): JSX.Element {
  return (
    <li class="card">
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
      {onDelete && (
        <IconButton
          icon="bin"
          label={t.keptDelete(titleOf(summary))}
          onClick={() => onDelete(summary)}
        />
      )}
    </li>
  );
}

/** A teacher has several lessons a day, so the time of day is shown too. */
function titleOf(summary: SeriesSummary): string {
  const { at } = summary;
  const time = new Date(at).toLocaleTimeString(language.value, {
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
  return `${nameKept(summary)} · ${formatDate(at)} ${time}`;
}
