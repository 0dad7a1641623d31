// Says who teaches a class, and lets the host hand it over.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ListedPlayer } from "../../../../game/players/player.ts";
import { shownName } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { useNameSearch } from "../name_search.tsx";
import { PlayerSummary } from "./player_summary.tsx";
import { askHost, type Sent, TaskDialog } from "./task_dialog.tsx";

const ROWS_AT_ONCE = 6;

type Props = { group: string; everyone: ListedPlayer[]; onChange(): void };

export function ClassTeachers({ group, everyone, onChange }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const names = teachersOf(group, everyone).map(({ name }) => shownName(name));
  return (
    <div class="roster-teachers">
      <p>{names.length > 0 ? t.taughtBy(names) : t.noTeacher}</p>
      <Button icon="people" onClick={() => setOpen(true)}>{t.chooseTeachers}</Button>
      {isOpen && <TeachersDialog {...{ group, everyone }} onChange={() => (setOpen(false), onChange())} />}
    </div>
  );
}

function teachersOf(group: string, everyone: ListedPlayer[]): ListedPlayer[] {
  return everyone.filter(({ teaches }) => teaches?.includes(group));
}

function TeachersDialog({ group, everyone, onChange }: Props): JSX.Element {
  const teachers = teachersOf(group, everyone);
  const candidates = useMemo(() => {
    const withPin = everyone.filter(({ hasPin }) => hasPin);
    return [...new Set([...teachers, ...withPin.filter(({ group }) => !group), ...withPin])];
  }, [everyone]);
  const search = useNameSearch(candidates, t.rosterFind, ROWS_AT_ONCE);
  /** By id: whether the player is to teach the class, where the host has said so. */
  const [wanted, setWanted] = useState<Record<string, boolean>>({});

  async function send(): Promise<Sent> {
    for (const { id, teaches = [] } of everyone.filter(({ id }) => id in wanted)) {
      const others = teaches.filter((taught) => taught !== group);
      const answer = await askHost("PATCH", `players/${id}`, {
        teaches: wanted[id] ? [...others, group] : others,
      });
      if ("refused" in answer) return answer;
    }
    return { done: t.rosterSaved };
  }

  return (
    <TaskDialog
      title={t.teachersTitle(group)}
      action={t.save}
      disabled={candidates.length === 0}
      send={send}
      onDone={onChange}
      onClose={onChange}
    >
      <p>{t.teachersHelp}</p>
      {candidates.length > ROWS_AT_ONCE && search.field}
      <div class="roster">
        {search.found.slice(0, search.most).map((player) => (
          <label key={player.id}>
            <input
              type="checkbox"
              checked={wanted[player.id] ?? teachers.includes(player)}
              onChange={({ currentTarget }) => setWanted({ ...wanted, [player.id]: currentTarget.checked })}
            />
            <PlayerSummary player={player} />
          </label>
        ))}
      </div>
      {search.found.length > search.most && (
        <Button look="quiet" onClick={search.showMore}>
          {t.rosterMore(search.found.length - search.most)}
        </Button>
      )}
      <small class="muted">{t.teachersNeedPin}</small>
    </TaskDialog>
  );
}
