// What waits for the owner's approval: names that pupils have typed, and removed players who may be let back in.
import type { JSX } from "preact";
import { freeRosterNames } from "../../../../game/series/names.ts";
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
      <TypedNames presence={presence} />
      <Removed presence={presence} />
    </>
  );
}

function TypedNames({ presence }: InRoom): JSX.Element | null {
  const waiting = proposers(presence);
  if (waiting.length === 0) return null;
  // A free name on the class list waits here only if it has a PIN.
  const free = freeRosterNames(presence.room);
  const answer = ({ id, proposed }: Member, accepted: boolean): void =>
    presence.session.do({ do: "answer-name", id, name: proposed!, accepted });
  return (
    <section class="requests calling card stack" aria-label={t.consoleNames}>
      <h2>{t.consoleNames}</h2>
      <ul>
        {waiting.map((member) => (
          <li key={member.id + member.proposed}>
            <Avatar who={member} />
            <span class="who">
              <b>
                <bdi>{member.proposed}</bdi>
              </b>
              <small>{t.consoleNowCalled(nameOf(member))}</small>
              {free.includes(member.proposed!) && <small>{t.rosterHasPinUntyped}</small>}
            </span>
            <IconButton
              icon="check"
              label={t.consoleApprove(member.proposed!)}
              onClick={() => answer(member, true)}
            />
            <IconButton
              icon="close"
              label={t.consoleDecline(member.proposed!)}
              onClick={() => answer(member, false)}
            />
          </li>
        ))}
      </ul>
      {waiting.length > 1 && (
        <Button
          icon="check"
          onClick={() => waiting.forEach((member) => answer(member, true))}
        >
          {t.consoleApproveAll}
        </Button>
      )}
    </section>
  );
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
