// Who is in the room, with the owner's means to add bots and remove players.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOT_STRENGTHS } from "../../../../game/room/match.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { hasFreeSeat, liveMatch, type Member, seatedIn } from "../../../../game/room/state.ts";
import { nameOf } from "../../../core/format.ts";
import { changeLocal, isGuest, localPlayers } from "../../../core/storage/players.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { NameForm } from "../../../ui/text_form.tsx";
import type { InRoom } from "../session/presence.ts";
import { t } from "../../../core/language.ts";

/** With more players than this, the big screen shows them smaller. */
const CROWD = 12;

/** The watchers are listed only for the owner, who may have to remove one, and for themselves. */
export function Seats({ presence }: InRoom): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const { seats } = room.settings;
  const { mostSeats } = modeOf(room.settings);
  const [renaming, setRenaming] = useState(false);
  const [removing, setRemoving] = useState<Member | null>(null);
  const seated = seatedIn(room);
  const watchers = room.members.filter(({ role }) => role === "watching" || role === "queued");

  function remove({ id }: Member): void {
    session.do({ do: "remove", id });
    setRemoving(null);
  }

  function rename(name: string): void {
    session.do({ do: "rename", name });
    const player = localPlayers.peek().find(({ token }) => token === session.token);
    if (player && isGuest(player)) changeLocal(player.slot, { seatName: name });
    setRenaming(false);
  }

  const seat = (member: Member): JSX.Element => (
    <li key={member.id} class={`seat ${member.away !== null ? "away" : member.ready ? "is-ready" : ""}`}>
      <Avatar who={member} />
      <span class="who">
        <b>
          <bdi>{nameOf(member)}</bdi>
        </b>
        <small>
          <MemberMarks presence={presence} id={member.id} /> {stateOf(member)}
          {member.wins > 0 && ` · ${t.winsN(member.wins)}`}
        </small>
      </span>
      {member === me && me.role !== "screen" && (
        <IconButton
          icon="edit"
          label={t.changeName}
          onClick={() => setRenaming(true)}
        />
      )}
      {member !== me && isOwner && !member.maker && (
        <IconButton
          icon="close"
          label={t.removeName(nameOf(member))}
          onClick={() => member.bot ? remove(member) : setRemoving(member)}
        />
      )}
    </li>
  );

  return (
    <section class="seats card stack" aria-label={t.players}>
      <h2>
        {t.players}{" "}
        <small>
          {seated.length} / {seats}
          {watchers.length > 0 && ` · ${t.watchingN(watchers.length)}`}
        </small>
      </h2>
      <ul class={seated.length > CROWD ? "crowded" : ""}>
        {[...seated, ...watchers.filter((member) => isOwner || member === me)].map(seat)}
      </ul>
      {isOwner && hasFreeSeat(room) && !liveMatch(room) && <AddBots presence={presence} />}
      {isOwner && !hasFreeSeat(room) && seats < mostSeats && !liveMatch(room) && (
        <Button
          icon="plus"
          onClick={() => session.do({ do: "settings", changes: { seats: mostSeats } })}
        >
          {t.raiseSeats(mostSeats)}
        </Button>
      )}
      {renaming && (
        <Dialog title={t.changeName} onClose={() => setRenaming(false)}>
          <NameForm name={me.name} action={t.save} onName={rename} />
        </Dialog>
      )}
      {removing && (
        <Confirm
          title={t.removeName(nameOf(removing))}
          text={t.removePlayerHelp}
          action={t.remove}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </section>
  );
}

export function AddBots({ presence: { session } }: InRoom): JSX.Element {
  return (
    <div class="add-bots" role="group" aria-label={t.addBot}>
      {BOT_STRENGTHS.map((strength) => (
        <Button
          key={strength}
          icon="plus"
          onClick={() => session.do({ do: "add-bot", strength })}
        >
          {t.botButtons[strength]}
        </Button>
      ))}
    </div>
  );
}

/** The marks under a member's name that say "you" and "owner". */
export function MemberMarks({ presence: { room, me }, id }: InRoom & { id: string }): JSX.Element {
  return (
    <>
      {id === me.id && <span class="tag">{t.you}</span>}{" "}
      {id === room.owner && (
        <span role="img" aria-label={t.owner} title={t.owner}>
          <Icon name="crown" />
        </span>
      )}
    </>
  );
}

function stateOf({ away, role, ready }: Member): string {
  return t.seatStates[away !== null ? "away" : role !== "seated" ? "watching" : ready ? "ready" : "waiting"];
}
