// The host's list of players: finding them, and choosing whom to edit, group, merge or delete.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { HostStatus } from "../../../../game/host/api.ts";
import type { Player, PlayerList } from "../../../../game/players/player.ts";
import { go, goToMenu } from "../../../core/navigation/history.ts";
import { ask, type Failure } from "../../../core/net/api.ts";
import { listPlayers } from "../requests.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Animal } from "../../../ui/avatar.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { Message, Page } from "../../../ui/page.tsx";
import { sortedByName, useNameSearch } from "../name_search.tsx";
import { ClassDialog } from "./class_dialog.tsx";
import { DeleteDialog, EditDialog, GroupDialog, MergeDialog } from "./player_dialogs.tsx";
import { PlayerSummary } from "./player_summary.tsx";
import { ClassTeachers } from "./teachers.tsx";
import { t } from "../../../core/language.ts";

/** A large class. */
const ROWS_AT_ONCE = 60;

/** A view of the list, as the value of its option: everyone, the guests, or "=" and a group, which may be none. */
type View = "all" | "guests" | `=${string}`;

const DIALOGS = {
  class: ClassDialog,
  edit: EditDialog,
  group: GroupDialog,
  merge: MergeDialog,
  delete: DeleteDialog,
};
type Task = { to: keyof typeof DIALOGS; players: Player[] };

export function RosterScreen(): JSX.Element {
  const [answer, reload] = useAnswer(listForHost);
  useWindowEvent("focus", reload);
  // A list that is on the screen stays while the host is out of reach, so that nothing typed is lost.
  const list = useRef<PlayerList | null>(null);
  const refused = answer && "refused" in answer ? answer.refused : null;
  if (answer && !("refused" in answer)) list.current = answer;
  else if (refused === "host-only") list.current = null;

  if (list.current) return <Roster list={list.current} onChange={reload} />;
  if (!refused) return <Message title={t.loading} isWait />;
  return (
    <Message title={t.rosterTitle} text={t.refusals[refused]}>
      {refused !== "host-only" && <Button look="primary" onClick={reload}>{t.tryAgain}</Button>}
      <Button onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

/** Anyone gets a list, but only the host's is whole. */
async function listForHost(): Promise<PlayerList | Failure> {
  const [status, list] = await Promise.all([ask<HostStatus>("host"), listPlayers()]);
  return "refused" in status ? status : list;
}

/** Nobody knows a guest by name, so the guests are ordered by when they last played. */
function guestsLast<T extends Player>(players: T[]): T[] {
  const guests = players.filter(({ isGuest }) => isGuest).sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0));
  return [...sortedByName(players.filter(({ isGuest }) => !isGuest)), ...guests];
}

function Roster({ list, onChange }: { list: PlayerList; onChange(): void }): JSX.Element {
  const sorted = useMemo(() => guestsLast(list.players), [list]);
  const search = useNameSearch(sorted, t.rosterFind, ROWS_AT_ONCE);
  const [wanted, setView] = useState<View>("all");
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [task, setTask] = useState<Task | null>(null);
  const guests = sorted.filter(({ isGuest }) => isGuest);
  const views = new Map<View, string>([
    ["all", t.rosterEveryone(list.players.length)],
    ...list.groups.map((name) => [`=${name}`, name] as const),
    ["=", t.rosterNoGroup],
    ...guests.length > 0 ? [["guests", t.rosterGuests(guests.length)] as const] : [],
  ]);
  const view = views.has(wanted) ? wanted : "all";
  const group = view.startsWith("=") ? view.slice(1) : "";
  const isInView = ({ isGuest, group }: Player): boolean =>
    view === "all" || view === (isGuest ? "guests" : `=${group ?? ""}`);
  const found = search.found.filter(isInView);
  const shown = found.slice(0, search.most);
  const pupils = group ? sorted.filter(isInView) : [];
  const chosen = list.players.filter(({ id }) => ticked.has(id));

  function tick(players: Player[], on: boolean): void {
    const next = new Set(ticked);
    for (const { id } of players) on ? next.add(id) : next.delete(id);
    setTicked(next);
  }

  function finish(shownGroup?: string | null): void {
    // A slow answer must not close a dialog that was opened since.
    setTask((open) => open === task ? null : open);
    setTicked(new Set());
    if (shownGroup !== undefined) {
      setView(shownGroup === null ? "all" : `=${shownGroup}`);
      search.clear();
    }
    onChange();
  }

  const Dialog = task && DIALOGS[task.to];
  const start = (to: Task["to"], players = chosen) => () => setTask({ to, players });
  const row = (player: Player): JSX.Element => (
    <li key={player.id} class={ticked.has(player.id) ? "ticked" : undefined}>
      <label>
        <input
          type="checkbox"
          checked={ticked.has(player.id)}
          onChange={({ currentTarget }) =>
            tick([player], currentTarget.checked)}
        />
        <PlayerSummary player={player} />
      </label>
      <IconButton
        icon="calendar"
        label={t.rosterPageOf(player.name)}
        onClick={() =>
          go({ to: "player", id: player.id })}
      />
      <IconButton icon="edit" label={t.rosterEdit(player.name)} onClick={start("edit", [player])} />
    </li>
  );
  const footer = chosen.length === 0
    ? <Button look="primary" icon="plus" onClick={start("class")}>{t.addClass}</Button>
    : (
      <>
        <Button onClick={start("group")}>{t.moveToGroup}</Button>
        <Button disabled={chosen.length !== 2} onClick={start("merge")}>{t.mergePlayers}</Button>
        <Button onClick={start("delete")}>{t.deletePlayers}</Button>
      </>
    );
  return (
    <Page title={t.rosterTitle} wide footer={footer}>
      {list.players.length > 0 && (
        <div class="roster-tools">
          {search.field}
          <select
            aria-label={t.rosterGroup}
            value={view}
            onChange={({ currentTarget }) => setView(currentTarget.value as View)}
          >
            {[...views].map(([value, label]) => <option key={value} value={value}>{label}</option>)}
          </select>
          {pupils.length > 0 && (
            <IconButton icon="edit" label={t.renameGroup} onClick={start("group", pupils)} />
          )}
        </div>
      )}
      {group && <ClassTeachers key={group} group={group} everyone={sorted} onChange={onChange} />}
      {found.length === 0
        ? (
          <div class="empty card stack">
            <Animal index={3} />
            <p>{list.players.length === 0 ? t.rosterEmpty : t.rosterNoMatch}</p>
          </div>
        )
        : (
          <div class="roster card">
            <div class="roster-head">
              <label>
                <input
                  type="checkbox"
                  checked={found.every(({ id }) => ticked.has(id))}
                  onChange={({ currentTarget }) =>
                    currentTarget.checked ? tick(found, true) : setTicked(new Set())}
                />
                {t.rosterSelectAll(found.length)}
              </label>
              <small role="status">{chosen.length > 0 ? t.rosterSelected(chosen.length) : t.mergeHint}</small>
            </div>
            <ul>{shown.filter(({ isGuest }) => !isGuest).map(row)}</ul>
            {shown.some(({ isGuest }) => isGuest) && (
              <>
                <p class="roster-guests">{t.rosterGuestsHelp}</p>
                <ul>{shown.filter(({ isGuest }) => isGuest).map(row)}</ul>
              </>
            )}
          </div>
        )}
      {found.length > search.most && (
        <Button onClick={search.showMore}>{t.rosterMore(found.length - search.most)}</Button>
      )}
      {Dialog && (
        <Dialog
          key={task.to}
          players={task.players}
          groups={list.groups}
          onDone={finish}
          onDelete={start("delete", task.players)}
          onClose={() => (setTask(null), onChange())}
        />
      )}
    </Page>
  );
}
