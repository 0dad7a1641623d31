// The leaderboards: a row of tables for each puzzle, and the day's.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyTable, dayOfTable } from "../../../game/core/day.ts";
import { PUZZLES } from "../../../game/puzzles.ts";
import type { Leaderboard, PlacedRecord } from "../../../game/records/record.ts";
import { ARCADE_TABLE, puzzleOfTable, setupOfTable } from "../../../game/records/tables.ts";
import { isolate } from "../../core/direction.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { formatDate, formatTime, formatTimeAmong, shownName } from "../../core/format.ts";
import { go, rename } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { ask, askAsPlayer } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import { waitingRecords } from "../../core/net/record_outbox.ts";
import { me } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { bestKey, progress } from "../../core/storage/progress.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { useAnswer } from "../../ui/asking.ts";
import { Animal, PlayerAvatar } from "../../ui/avatar.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Choice, ChoiceGroup, Switch } from "../../ui/choice.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { hasTwoColumns } from "../../ui/media.ts";
import { toast } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { describeTable } from "../play/describe.ts";
import { t } from "../../core/language.ts";

const OWN_SHOWN = 10;

/** Outlasts the screen, so that the view is the same after a replay. */
const showsAllRuns = signal(false);

export function RecordsScreen({ table: first }: { table?: string }): JSX.Element {
  const { today, isHost, keeping, host } = directory.value;
  const { records, bests } = progress.value;
  const waiting = waitingRecords.value.length;
  const [table, setTable] = useState(first ?? `link-${preferences.value.quick.level}`);
  const [removing, setRemoving] = useState<PlacedRecord | null>(null);

  // In the arcade the longest runs are the likeliest to be the best.
  const lead = table === ARCADE_TABLE ? -1 : 1;
  const own = records.filter((record) => record.table === table)
    .sort((a, b) => lead * (a.time - b.time))
    .map(({ id }) => id);
  const query = [
    ...own.slice(0, OWN_SHOWN).map((id) => `own=${id}`),
    ...showsAllRuns.value ? [] : ["view=best"],
  ].join("&");
  const [loaded, reload] = useAnswer(
    async () => ({ table, board: await askAsPlayer<Leaderboard>("GET", `tables/${table}?${query}`) }),
    [table, query, host, me().token],
  );
  const board = loaded?.table === table ? loaded.board : undefined;
  const displaced = board && !("refused" in board) && board.displaced;
  const route = routeOf(table, today);
  const best = bests[route.to === "deal" ? bestKey({ setup: route.setup, terms: "solo" }) : table];

  const choice = (id: string, text: string): JSX.Element => (
    <Choice
      key={id}
      group="table"
      label={describeTable(id)}
      checked={id === table}
      onPick={() => {
        setTable(id);
        rename({ to: "records", table: id });
      }}
    >
      <b>{text}</b>
    </Choice>
  );

  async function remove({ id }: PlacedRecord): Promise<void> {
    setRemoving(null);
    const answer = await ask(`records/${id}`, { method: "DELETE" });
    toast("refused" in answer ? t.refusals[answer.refused] : t.recordRemoved);
    reload();
  }

  const rows = board && !("refused" in board)
    ? [...board.top, ...board.own.filter(({ id }) => !board.top.some((record) => record.id === id))]
    : null;
  return (
    <Page
      title={t.records}
      wide={hasTwoColumns()}
      footer={
        <Button
          look="primary"
          icon="play"
          onClick={() => go(route)}
        >
          {t.playTable}
        </Button>
      }
    >
      <div class="records-page stack">
        <div class="stack">
          <ChoiceGroup legend={t.leaderboard} current={describeTable(table)} layout="row">
            {PUZZLES.map(({ records: { tables } }, row) => (
              <div class="tabs" key={row}>
                {row === PUZZLES.length - 1 && choice(dailyTable(today), t.daily)}
                {row === PUZZLES.length - 1 && choice(ARCADE_TABLE, t.arcadeTitle)}
                {Object.entries(tables).map(([id, setup]) =>
                  choice(id, descriptorOf(setup).setups.describeTable(setup).tab)
                )}
              </div>
            ))}
          </ChoiceGroup>
          {!IS_COPY && (
            <Switch
              label={t.allRuns}
              on={showsAllRuns.value}
              onChange={(on) => showsAllRuns.value = on}
            />
          )}
          {!keeping && <p class="problem">{t.notKeeping}</p>}
          {waiting > 0 && <p class="note">{t.recordsWaiting(waiting)}</p>}
          {displaced && (
            <div class="note stack">
              <p>{t.displacedRecord(formatTime(displaced.time))}</p>
              <Button look="quiet" icon="play" onClick={() => go({ to: "replay", id: displaced.id })}>
                {t.watchReplayOf(shownName(displaced.name))}
              </Button>
            </div>
          )}
          {best && <p class="note">{t.bestOnDevice(formatTime(best.time))}</p>}
        </div>
        {rows?.length
          ? (
            <ol class="records card" aria-label={describeTable(table)}>
              {rows.map((record) => (
                <Row
                  key={record.id}
                  record={record}
                  times={rows.map(({ time }) => time)}
                  isOwn={own.includes(record.id) || record.player === me().id}
                  onRemove={isHost ? setRemoving : null}
                />
              ))}
            </ol>
          )
          : (
            <div class="empty card stack">
              <Animal index={3} />
              <p>
                {!board
                  ? t.loading
                  : IS_COPY
                  ? t.copyHasNoHost
                  : "refused" in board
                  ? t.refusals[board.refused]
                  : t.noRecords}
              </p>
            </div>
          )}
      </div>
      {removing && (
        <Confirm
          title={t.removeRecord}
          text={`${isolate(shownName(removing.name))} · ${formatTime(removing.time)}`}
          action={t.remove}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </Page>
  );
}

type RowProps = {
  record: PlacedRecord;
  times: number[];
  isOwn: boolean;
  onRemove: ((record: PlacedRecord) => void) | null;
};

function Row({ record, times, isOwn, onRemove }: RowProps): JSX.Element {
  const { id, place, name, time, score, boards, date, table, avatar } = record;
  const { describeScore } = descriptorOf(puzzleOfTable(table).setups.defaults).figures;
  return (
    <li class={isOwn ? "own" : ""} aria-current={isOwn || undefined}>
      <span class={`medal medal-${place}`}>{place}</span>
      {avatar !== undefined && <PlayerAvatar avatar={avatar} />}
      <span class="who">
        <b>
          <bdi>{shownName(name)}</bdi> {isOwn && <span class="tag">{t.you}</span>}
        </b>
        <small>{boards ? t.boardsN(boards) : describeScore(score)} · {formatDate(date)}</small>
      </span>
      <b class="numeral">{boards ? score : formatTimeAmong(time, times)}</b>
      <IconButton icon="play" label={t.watchReplayOf(name)} onClick={() => go({ to: "replay", id })} />
      {onRemove && <IconButton icon="close" label={t.removeName(name)} onClick={() => onRemove(record)} />}
    </li>
  );
}

function routeOf(table: string, today: string): Route {
  if (table === ARCADE_TABLE) return { to: "arcade" };
  const setup = setupOfTable(table);
  const day = dayOfTable(table)!;
  return setup ? { to: "deal", setup } : { to: "daily", day: day < today ? day : undefined };
}
