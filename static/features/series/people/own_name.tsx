// Who the reader is in a series: their name and team, and the ways to another name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { madeUpNames } from "../../../../game/series/made_up_names.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { teamColour, teamName } from "../teams.ts";
import { NameForm } from "../../../ui/text_form.tsx";
import { TeamTag } from "./tags.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { openSheet } from "../open_sheets.ts";
import { isPupil, seriesIn } from "../series_presence.ts";
import { KeepNeedsButton } from "./own_needs.tsx";
import { likelyName, NameChoice } from "./name_choice.tsx";
import { t } from "../../../core/language.ts";

/** Whether a pupil has yet to say who they are. One whom the teacher has named need not. */
function isUnnamed(presence: Presence): boolean {
  const { room, me } = presence;
  return isPupil(presence) && (me.unconfirmed || madeUpNames(room).includes(me.name));
}

/** Whether there is a name to tap: the list's, or without one the name that this device had last. */
function hasChoice(presence: Presence): boolean {
  return seriesIn(presence).rules.roster.length > 0 || likelyName(presence) !== undefined;
}

/**
 * For a latecomer, who never saw the lobby's list. Between rounds it also lets a wrong tap be put right. A finished
 * lesson is the teacher's to correct, since the device may be another pupil's by then.
 */
export function PickNameButton({ presence }: InRoom): JSX.Element | null {
  const { me } = presence;
  const { phase } = seriesIn(presence);
  const open = (): void => openSheet({ is: "own-name" });
  if (!isPupil(presence) || !hasChoice(presence)) return null;
  if (me.proposed) return <Button icon="people" onClick={open}>{t.rosterAwaits(me.proposed)}</Button>;
  if (isUnnamed(presence) && !(me.unconfirmed && phase === "champion")) {
    return <Button look="jade" icon="people" onClick={open}>{t.rosterWhichAreYou}</Button>;
  }
  return phase === "standings"
    ? <Button look="quiet" onClick={open}>{t.rosterNotYou(nameOf(me))}</Button>
    : null;
}

export function OwnName({ presence }: InRoom): JSX.Element {
  const { me } = presence;
  const team = seriesIn(presence).teams[me.team ?? -1];
  return (
    <section class="own-name card stack" aria-label={t.you}>
      <div class="summary">
        <Avatar who={me} />
        <p class="who">
          <small>{t.rosterYouAre}</small>{" "}
          <b>
            <bdi>{nameOf(me)}</bdi>
          </b>{" "}
          {team && <TeamTag name={teamName(team)} colour={teamColour(team)} />}
        </p>
        <IconButton icon="edit" label={t.changeName} onClick={() => openSheet({ is: "own-name" })} />
      </div>
      {me.proposed && <p class="note">{t.rosterAwaits(me.proposed)}</p>}
      <KeepNeedsButton presence={presence} />
      {isUnnamed(presence) && hasChoice(presence) && (
        <>
          <h2>{t.rosterWhichAreYou}</h2>
          <NameChoice presence={presence} />
          <Button look="quiet" onClick={() => openSheet({ is: "own-name", types: true })}>
            {t.rosterNotListed}
          </Button>
        </>
      )}
    </section>
  );
}

export function OwnNameFields(
  { presence, types, onDone }: InRoom & { types?: boolean; onDone(): void },
): JSX.Element {
  const { session, me } = presence;
  const needsApproval = isPupil(presence);
  const [isTyping, setTyping] = useState(
    types || !needsApproval || !hasChoice(presence) ||
      (seriesIn(presence).rules.roster.length === 0 && !isUnnamed(presence)),
  );

  function rename(name: string): void {
    session.do({ do: needsApproval ? "claim" : "rename", name });
    onDone();
  }

  return isTyping
    ? (
      <>
        <FocusedNameForm name={me.proposed ?? me.name} action={t.save} onName={rename} />
        {needsApproval && <p class="muted">{t.rosterTypedHelp}</p>}
      </>
    )
    : (
      <>
        <NameChoice presence={presence} onDone={onDone} />
        <Button icon="edit" onClick={() => setTyping(true)}>{t.rosterTypeAnother}</Button>
      </>
    );
}

export function FocusedNameForm(props: Parameters<typeof NameForm>[0]): JSX.Element {
  return (
    <div class="stack" ref={selectField}>
      <NameForm {...props} />
    </div>
  );
}

function selectField(box: HTMLElement | null): void {
  box?.querySelector("input")?.focus();
  box?.querySelector("input")?.select();
}
