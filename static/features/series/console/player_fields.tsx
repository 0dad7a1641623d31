// What the owner can change of one player, and of one team.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { memberOf } from "../../../../game/room/state.ts";
import { HANDICAP_STEPS } from "../../../../game/core/terms.ts";
import { readName } from "../../../../game/core/text.ts";
import { nameOf } from "../../../core/format.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice, ChoiceGroup } from "../../../ui/choice.tsx";
import { range, Select } from "../../../ui/select.tsx";
import { teamColour, teamName } from "../teams.ts";
import { NeedsField } from "../../players/needs_field.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { PupilField } from "../people/correcting.tsx";
import { FocusedNameForm } from "../people/own_name.tsx";
import { TeamTag } from "../people/tags.tsx";
import { openSheet } from "../open_sheets.ts";
import { seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

export function PlayerFields({ presence, id }: InRoom & { id: string }): JSX.Element {
  const { session, room, me } = presence;
  const { kind, teams, rules, phase } = seriesIn(presence);
  const member = memberOf(room, id)!;
  const handicap = member.handicap ?? 0;
  const describe = (percent: number): string => percent === 0 ? t.seriesNone : t.handicapOf(percent);
  const automatic = handicap && !member.pinned ? `${t.handicapAuto} · ${describe(handicap)}` : t.handicapAuto;
  return (
    <>
      {kind === "class" && (
        <PupilField
          place={room}
          id={id}
          onPut={(name, same) => session.do({ do: "name", id, name, same })}
        />
      )}
      {member.role === "seated" && teams.length > 0 && (
        <ChoiceGroup legend={t.seriesTeam} layout="cards">
          {teams.map((each, team) => (
            <Choice
              key={team}
              group="team"
              checked={member.team === team}
              onPick={() => session.do({ do: "assign", id, team })}
            >
              <TeamTag name={teamName(each)} colour={teamColour(each)} />
            </Choice>
          ))}
        </ChoiceGroup>
      )}
      {member.role === "seated" && (
        <>
          <Select
            label={t.handicap}
            value={rules.autoHandicaps && !member.pinned ? null : handicap}
            options={rules.autoHandicaps ? [null, ...HANDICAP_STEPS] : HANDICAP_STEPS}
            describe={(percent) => percent === null ? automatic : describe(percent)}
            onPick={(handicap) => session.do({ do: "handicap", id, handicap })}
          />
          <p class="muted">{t.handicapHelp} {phase === "playing" && t.handicapNextRound}</p>
        </>
      )}
      {!member.bot && (
        <NeedsField
          needs={member.needs}
          onPick={(needs) => session.do({ do: "needs", id, needs })}
        />
      )}
      {!member.bot && <Renaming name={member.name} onName={(name) => session.do({ do: "name", id, name })} />}
      {member !== me && !member.maker && (
        <Button
          icon="close"
          onClick={() => member.bot ? session.do({ do: "remove", id }) : openSheet({ is: "remove", id })}
        >
          {t.removeName(nameOf(member))}
        </Button>
      )}
    </>
  );
}

export function TeamFields({ presence, team }: InRoom & { team: number }): JSX.Element {
  const { session } = presence;
  const own = seriesIn(presence).teams[team];
  return (
    <>
      <ChoiceGroup legend={t.seriesTeamColour} layout="row">
        {range(0, LIMITS.teams - 1).map((colour) => (
          <Choice
            key={colour}
            group="colour"
            label={teamName({ name: null, colour })}
            checked={own.colour === colour}
            onPick={() => session.do({ do: "team", team, colour })}
          >
            <span class="swatch" style={{ "--team": teamColour({ name: null, colour }) }} />
          </Choice>
        ))}
      </ChoiceGroup>
      <Renaming name={teamName(own)} onName={(name) => session.do({ do: "team", team, name })} />
      {own.name !== null && (
        <Button look="quiet" onClick={() => session.do({ do: "team", team, name: null })}>
          {t.seriesTeamUnname}
        </Button>
      )}
    </>
  );
}

/** The field waits behind a button, or a phone's keyboard would cover the sheet as it opens. */
function Renaming({ name, onName }: { name: string; onName(name: string): void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // Every other change in the sheet takes effect at once, so Done saves a typed name too.
  const typed = useRef("");
  useLayoutEffect(() => () => {
    const read = readName(typed.current);
    if (!("refused" in read)) onName(read.text);
  }, []);

  function save(name: string): void {
    typed.current = "";
    onName(name);
    setOpen(false);
  }

  if (!isOpen) return <Button icon="edit" onClick={() => setOpen(true)}>{t.consoleRename}</Button>;
  return (
    <div onInput={({ target }) => typed.current = (target as HTMLInputElement).value}>
      <FocusedNameForm name={name} action={t.save} onName={save} />
    </div>
  );
}
