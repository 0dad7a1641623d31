// Who the reader is in a series: their name, team and handicap, and the ways to another name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { madeUpNames } from "../../../../game/series/names.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { teamColour, teamName } from "../teams.ts";
import { NameForm } from "../../../ui/text_form.tsx";
import { HandicapTag, TeamTag } from "./tags.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { openSheet } from "../open_sheets.ts";
import { isPupil, seriesIn } from "../series_presence.ts";
import { RosterNames } from "./class_list.tsx";
import { t } from "../../../core/language.ts";

/** Whether a pupil has yet to find themselves on the class list. One whom the teacher has named need not. */
function isUnlisted(presence: Presence): boolean {
  const { roster } = seriesIn(presence).rules;
  return isPupil(presence) && roster.length > 0 && madeUpNames(presence.room).includes(presence.me.name);
}

/** For a latecomer, who never saw the lobby's list. */
export function PickNameButton({ presence }: InRoom): JSX.Element | null {
  if (!isUnlisted(presence)) return null;
  const { proposed } = presence.me;
  return (
    <Button
      look="jade"
      icon="people"
      detail={proposed ? t.rosterAwaits(proposed) : undefined}
      onClick={() => openSheet({ is: "own-name" })}
    >
      {t.rosterWhichAreYou}
    </Button>
  );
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
          {team && <TeamTag name={teamName(team)} colour={teamColour(team)} />}{" "}
          <HandicapTag handicap={me.handicap} />
        </p>
        <IconButton icon="edit" label={t.changeName} onClick={() => openSheet({ is: "own-name" })} />
      </div>
      {me.proposed && <p class="note">{t.rosterAwaits(me.proposed)}</p>}
      {isUnlisted(presence) && (
        <>
          <RosterNames presence={presence} />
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
    types || !needsApproval || seriesIn(presence).rules.roster.length === 0,
  );

  function rename(name: string): void {
    session.do({ do: "rename", name });
    // A name that the teacher hasn't seen must not become a player on the host, where everyone could read it.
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
        <RosterNames presence={presence} onDone={onDone} />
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
