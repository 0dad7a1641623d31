// What waits for the owner's approval: names that pupils have asked for, and removed players who may be let back in.
import type { JSX } from "preact";
import { holderOf } from "../../../../game/series/seats.ts";
import type { Member } from "../../../../game/room/state.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

export function proposers({ room }: Presence): Member[] {
  return room.members.filter(({ proposed }) => proposed);
}

export function Approvals({ presence }: InRoom): JSX.Element | null {
  if (!presence.isOwner) return null;
  return (
    <>
      <AskedNames presence={presence} />
      <Removed presence={presence} />
    </>
  );
}

function AskedNames({ presence }: InRoom): JSX.Element | null {
  const waiting = proposers(presence);
  if (waiting.length === 0) return null;
  const plain = waiting.filter(({ id, proposed }) => !holderOf(presence.room, proposed!, id));
  return (
    <section class="requests calling card stack" aria-label={t.consoleNames}>
      <h2>{t.consoleNames}</h2>
      <ul>
        {waiting.map((member) => (
          <AskedName key={member.id + member.proposed} presence={presence} member={member} />
        ))}
      </ul>
      {plain.length > 1 && (
        <Button
          icon="check"
          onClick={() => plain.forEach((member) => answer(presence, member, true))}
        >
          {t.consoleApproveAll}
        </Button>
      )}
    </section>
  );
}

/** If another seat has the name, only the teacher can tell whose that is. */
function AskedName({ presence, member }: InRoom & { member: Member }): JSX.Element {
  const name = member.proposed!;
  const holder = holderOf(presence.room, name, member.id);
  const isListed = seriesIn(presence).rules.roster.includes(name);
  const approve = (same?: boolean): void => answer(presence, member, true, same);
  return (
    <li class={holder && "has-choices"}>
      <Avatar who={member} />
      <span class="who">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>{t.consoleNowCalled(nameOf(member))}</small>
        {member.waitsFor === "pin" && <small>{t.rosterHasPinUntyped}</small>}
        {holder && <small>{holder.state === "removed" ? t.seatRemoved(name) : t.seatInUse(name)}</small>}
      </span>
      {!holder && <IconButton icon="check" label={t.consoleApprove(name)} onClick={() => approve()} />}
      <IconButton
        icon="close"
        label={t.consoleDecline(name)}
        onClick={() => answer(presence, member, false)}
      />
      {holder && (
        <div class="contested">
          <Button detail={t.seatSameHelp} onClick={() => approve(true)}>{t.seatSame}</Button>
          {isListed
            ? (
              <Button detail={t.seatOtherHelp(nameOf(member))} onClick={() => approve(false)}>
                {t.seatOther}
              </Button>
            )
            : <Button detail={t.seatNamesakeHelp} onClick={() => approve()}>{t.seatNamesake}</Button>}
        </div>
      )}
    </li>
  );
}

function answer({ session }: Presence, { id, proposed }: Member, accepted: boolean, same?: boolean): void {
  session.do({ do: "answer-name", id, name: proposed!, accepted, same });
}

function Removed({ presence }: InRoom): JSX.Element | null {
  const removed = seriesIn(presence).gone.filter(({ removed, bot }) => removed && !bot);
  if (removed.length === 0) return null;
  return (
    <section class="requests card stack" aria-label={t.seatStates.removed}>
      <h2>{t.seatStates.removed}</h2>
      <ul>
        {removed.map((member) => (
          <li key={member.id}>
            <Avatar who={member} />
            <bdi class="who name">{nameOf(member)}</bdi>
            <Button onClick={() => presence.session.do({ do: "readmit", id: member.id })}>
              {t.consoleReadmit} <span class="unseen">{nameOf(member)}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
