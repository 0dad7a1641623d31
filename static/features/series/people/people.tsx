// Who is in a series, team by team. For the owner each is a button that leads to all that can be done with them.
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "../../../../game/core/limits.ts";
import { freeRosterNames } from "../../../../game/series/names.ts";
import { type Member, seatedIn } from "../../../../game/room/state.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { teamColour, teamName } from "../teams.ts";
import { HandicapTag } from "./tags.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { AddBots, MemberMarks } from "../../room/lobby/seats.tsx";
import { openSheet } from "../open_sheets.ts";
import { leadsClass, seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

/** Beyond this many players nobody needs a bot. */
const FEW = 8;
/** Beyond this many, long names are cut short so that a monitor shows everyone. */
const MANY = 24;

/** Only the console shows handicaps, since an owner's lobby may be on a screen that everyone sees. */
export function People({ presence, inConsole }: InRoom & { inConsole?: boolean }): JSX.Element {
  const { room, isOwner } = presence;
  const { teams, kind, phase, rules } = seriesIn(presence);
  const seated = seatedIn(room);
  const absent = leadsClass(presence) ? freeRosterNames(room) : [];
  const list = (members: Member[]): JSX.Element => (
    <ul class={seated.length > MANY ? "people" : "people few"}>
      {members.map((member) => <Person key={member.id} {...{ presence, member, inConsole }} />)}
    </ul>
  );
  return (
    <section class="card stack crowd" aria-label={t.players}>
      <h2>
        {t.players} <small class="numeral">{seated.length} / {LIMITS.seriesSeats}</small>{" "}
        {rules.locked && <span class="tag">{t.consoleLocked}</span>}
      </h2>
      {seated.length === 0 && <p class="muted">{t.seriesEmpty}</p>}
      {teams.length === 0 ? list(seated) : teams.map((_, team) => {
        const members = seated.filter((member) => member.team === team);
        return (
          <div class="team stack" key={team} style={{ "--team": teamColour(teams[team]) }}>
            <TeamHeading presence={presence} team={team} size={members.length} />
            {list(members)}
          </div>
        );
      })}
      {absent.length > 0 && <p class="muted">{t.seriesNotHereYet(absent)}</p>}
      <Watchers presence={presence} />
      {isOwner && kind === "party" && phase === "lobby" && seated.length < FEW && (
        <AddBots presence={presence} />
      )}
    </section>
  );
}

/** Listed for the owner, who may have to remove one. */
export function Watchers({ presence }: InRoom): JSX.Element | null {
  const watchers = presence.room.members.filter((member) =>
    member !== presence.me && !member.lead && (member.role === "watching" || member.role === "queued")
  );
  if (!presence.isOwner || watchers.length === 0) return null;
  return (
    <>
      <p class="muted">{t.watchingN(watchers.length)}</p>
      <ul class="people">
        {watchers.map((member) => <Person key={member.id} presence={presence} member={member} />)}
      </ul>
    </>
  );
}

export function TeamHeading({ presence, team, size }: InRoom & { team: number; size: number }): JSX.Element {
  const name = (
    <>
      <bdi class="name">{teamName(seriesIn(presence).teams[team])}</bdi> <small>{size}</small>
    </>
  );
  return (
    <h3>
      {presence.isOwner
        ? (
          <button type="button" onClick={() => openSheet({ is: "team", team })}>
            <span class="unseen">{t.change}</span> {name} <Icon name="edit" />
          </button>
        )
        : name}
    </h3>
  );
}

type PersonProps = InRoom & {
  member: Member;
  inConsole?: boolean;
  /** Gives the row its look. */
  state?: string;
  /** In place of the usual line under the name. */
  children?: ComponentChildren;
};

export function Person({ presence, member, inConsole, state, children }: PersonProps): JSX.Element {
  const { isOwner } = presence;
  const team = seriesIn(presence).teams[member.team ?? -1];
  const face = (
    <>
      <Avatar who={member} />
      <span class="who">
        <b>
          <bdi>{nameOf(member)}</bdi>
        </b>{" "}
        {children ?? (
          <small>
            <MemberMarks presence={presence} id={member.id} />{" "}
            {inConsole && <HandicapTag handicap={member.handicap} />}{" "}
            {member.away !== null
              ? t.consoleStates.away
              : isOwner && member.unconfirmed && t.rosterUnconfirmed}
          </small>
        )}
      </span>
    </>
  );
  return (
    <li
      class="person"
      data-state={state ?? (member.away === null ? undefined : "away")}
      style={team && { "--team": teamColour(team) }}
    >
      {isOwner
        ? (
          <button type="button" onClick={() => openSheet({ is: "player", id: member.id })}>
            {face}
          </button>
        )
        : <div>{face}</div>}
    </li>
  );
}
