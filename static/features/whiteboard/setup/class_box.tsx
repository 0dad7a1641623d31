// The lesson's class: a box for its list, with what was read of it, or a class that is kept; and its groups.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { readName } from "../../../../game/core/text.ts";
import { parseGroupedNames } from "../../../../game/players/class_list.ts";
import { FEWEST_ZONES, type Listed } from "../../../../game/whiteboard/groups.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { t } from "../../../core/language.ts";
import type { WhiteboardRoute } from "../../../core/navigation/routes.ts";
import { directory } from "../../../core/net/directory.ts";
import { Button } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { ListFile } from "../../lists/list_file_button.tsx";
import { NamesLeftOut } from "../../players/roster/names_left_out.tsx";
import { Field } from "../../players/roster/task_dialog.tsx";
import { teamColour, teamName } from "../../series/teams.ts";
import { choices, classLists } from "../stored.ts";
import {
  forgetClassList,
  knownClasses,
  loadHostsClasses,
  named,
  pupilsIn,
  type SchoolClass,
  suggestClassName,
} from "./classes.ts";
import { arrangeClass, groupName, keepsClasses } from "./preparing.ts";
import { Shelf } from "./shelf.tsx";

const PASTED = "";
const BLANK = { text: "", name: null };

/** It outlasts the screen, until a lesson has begun with it. `name` is null until the teacher types one. */
const pasted = signal<{ text: string; name: string | null }>(BLANK);

export function clearClass(): void {
  pasted.value = BLANK;
}

/** `chosen` is null until there is a class that can play. */
export function useClassBox({ group }: WhiteboardRoute): { chosen: SchoolClass | null; box: JSX.Element } {
  const { text, name: typed } = pasted.value;
  const [picked, pick] = useState(group ?? (text ? PASTED : choices.peek().className ?? PASTED));
  const { isHost } = directory.value;
  const hosts = useLoaded(loadHostsClasses, [isHost]);
  const known = useMemo(() => knownClasses(hosts ?? []), [hosts, classLists.value]);
  const [read, pupils] = useMemo(() => [parseGroupedNames(text), pupilsIn(text)], [text]);
  const type = (text: string): void => (pasted.value = { ...pasted.value, text }, pick(PASTED));

  const kept = named(known, picked);
  const suggested = suggestClassName(pupils, known);
  const name = readName(typed?.trim() || suggested);
  const current = kept ?? (text.trim() ? { name: "text" in name ? name.text : "", pupils, text } : null);
  const problem = current && (
    current.pupils.length < FEWEST_ZONES
      ? t.lessonTooFew
      : current.pupils.length > LIMITS.seriesContestants
      ? t.lessonTooMany(LIMITS.seriesContestants)
      : !kept && "refused" in name && t.refusals[name.refused]
  );
  const arePlayers = current && (keepsClasses() || named(hosts ?? [], current.name));

  const box = (
    <section class="card stack lesson-box">
      <label>
        <h2>{t.lessonClass}</h2>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={t.lessonClassHelp}
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      <ListFile onText={type} />
      {problem
        ? <p class="problem" role="alert">{problem}</p>
        : current && <Groups pupils={current.pupils} />}
      {current && !kept && (
        <>
          <NamesLeftOut list={read} />
          <Field
            label={t.lessonClassName}
            value={typed ?? suggested}
            example={suggested}
            onInput={(name) => pasted.value = { text, name }}
          />
        </>
      )}
      {current && !problem && (
        <small class="muted">
          {arePlayers ? t.lessonArePlayers : t.lessonNamesOnly}
          {!arePlayers && !IS_COPY && ` ${t.lessonKeepLater}`}
        </small>
      )}
      <Shelf
        label={t.lessonKeptClasses}
        items={known.length === 0 ? [] : [
          ...text.trim() ? [{ key: PASTED, name: t.lessonPasted, detail: `${pupils.length}` }] : [],
          ...known.map(({ name, pupils }) => ({ key: name, name, detail: `${pupils.length}` })),
        ]}
        chosen={kept?.name ?? PASTED}
        onPick={pick}
      />
      {kept?.text !== undefined && (
        <Button
          look="quiet"
          icon="bin"
          // The list goes back into the box, so that a slip loses nothing.
          onClick={() => (pasted.value = { text: text || kept.text!, name: typed },
            forgetClassList(kept.name))}
        >
          {t.lessonForgetClass}
        </Button>
      )}
    </section>
  );
  // Until the host has answered, a name could be given to a class that has it already.
  return { chosen: hosts && !problem ? current : null, box };
}

function Groups({ pupils }: { pupils: Listed[] }): JSX.Element {
  const { groups, zones } = arrangeClass(pupils, choices.value.zones);
  const isListed = groups.some(({ labels }) => labels.length > 0);
  return (
    <>
      <p role="status">
        <b>{t.lessonPupilsN(pupils.length)}</b>{" "}
        {(isListed ? t.lessonGroupsListed : t.lessonGroupsDealt)(groups.length)}{" "}
        {groups.some(({ labels }) => labels.length > 1) && `${t.lessonGroupsJoined(LIMITS.teams)} `}
        {groups.length > zones && t.lessonGroupsTakeTurns(zones)}
        {zones < choices.value.zones && t.lessonGroupsFewer(zones)}
      </p>
      <ul class="groups-read" tabIndex={0} aria-label={t.classRead(pupils.length)}>
        {groups.map((group, colour) => {
          const team = { name: groupName(group), colour };
          return (
            <li key={colour} style={{ "--player": teamColour(team) }}>
              <b>
                <bdi>{teamName(team)}</bdi>
              </b>
              <span>{group.pupils.map((name) => <bdi key={name}>{`${name} `}</bdi>)}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
