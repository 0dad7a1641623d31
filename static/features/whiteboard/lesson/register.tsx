// The class by its groups, where the teacher marks who is away or back, and adds a pupil who wasn't on the list.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { readName } from "../../../../game/core/text.ts";
import { listedName } from "../../../../game/series/corrections.ts";
import { smallest } from "../../../../game/whiteboard/groups.ts";
import { passOver, type Runner, welcome } from "../../../../game/whiteboard/turns.ts";
import { language, t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select } from "../../../ui/select.tsx";
import { holdWhileComposing } from "../../../ui/text_form.tsx";
import { Field } from "../../players/roster/task_dialog.tsx";
import { seriesIn } from "../../series/series_presence.ts";
import { teamColour, teamName } from "../../series/teams.ts";
import { addPlayers } from "../setup/preparing.ts";
import { changeTurns, type InLesson } from "./relay.ts";

export function Register({ onClose, ...props }: InLesson & { onClose(): void }): JSX.Element {
  const { here, presence, lesson: { turns: { runners } } } = props;
  const sorted = [...runners].sort((a, b) => a.name.localeCompare(b.name, language.value, { numeric: true }));
  const toggle = ({ name, team, isAbsent }: Runner): void =>
    changeTurns(here, (turns) => isAbsent ? welcome(turns, name, team) : passOver(turns, name));
  return (
    <div class="lesson-register">
      <Dialog title={t.lessonRegister} onClose={onClose}>
        <p class="muted">{t.lessonRegisterHelp}</p>
        {seriesIn(presence).teams.map((team, index) => (
          <div key={index} role="group" aria-label={teamName(team)} style={{ "--player": teamColour(team) }}>
            <b>
              <bdi>{teamName(team)}</bdi>
            </b>
            {sorted.filter(({ team }) =>
              team === index
            ).map((runner) => (
              <button
                key={runner.name}
                type="button"
                class="button"
                aria-pressed={runner.isAbsent}
                onClick={() => toggle(runner)}
              >
                <bdi>{runner.name}</bdi>{" "}
                <small>{runner.isAbsent ? t.lessonAbsent : t.lessonTurnsN(runner.turns)}</small>
              </button>
            ))}
          </div>
        ))}
        {runners.length < LIMITS.seriesContestants && <Newcomer {...props} />}
      </Dialog>
    </div>
  );
}

function Newcomer({ here, presence, lesson }: InLesson): JSX.Element {
  const series = seriesIn(presence);
  const { teams, rules, pupils } = series;
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const [team, setTeam] = useState(() =>
    smallest(teams.map((_, index) => lesson.turns.runners.filter(({ team }) => team === index).length))
  );
  if (typed === null) return <Button icon="plus" onClick={() => setTyped("")}>{t.lessonAddPupil}</Button>;

  function add(event: Event): void {
    event.preventDefault();
    const read = readName(typed!);
    if ("refused" in read) return setProblem(t.refusals[read.refused]);
    const listed = listedName(series, read.text);
    const name = listed ?? read.text;
    if (lesson.turns.runners.some((runner) => runner.name === name && !runner.isAbsent)) {
      return setProblem(t.lessonHasPupil(name));
    }
    if (!listed) presence.session.do({ do: "rules", changes: { roster: [...rules.roster, name] } });
    if (!listed && pupils) addPlayers(name, rules.group!);
    changeTurns(here, (turns) => welcome(turns, name, team));
    setProblem("");
    setTyped(null);
  }
  return (
    <form onSubmit={add} onKeyDown={holdWhileComposing}>
      <Field label={t.reportName} value={typed} onInput={setTyped} />
      <Select<number>
        label={t.reportTeam}
        look=""
        value={team}
        options={[...teams.keys()]}
        describe={(index) => teamName(teams[index])}
        onPick={setTeam}
      />
      <Button look="jade" icon="plus" submit>{t.lessonAddPupil}</Button>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </form>
  );
}
