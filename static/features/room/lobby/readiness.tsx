// What the room is waiting for, and what this player can do about it.
import type { JSX } from "preact";
import { hasFreeSeat, liveMatch, memberOf, nextPlayers, seatedIn } from "../../../../game/room/state.ts";
import { waitingFor } from "../../../../game/room/quick/timers.ts";
import { nameOf } from "../../../core/format.ts";
import { Button } from "../../../ui/button.tsx";
import { describeMatchMode } from "../../play/describe.ts";
import type { InRoom, Presence } from "../session/presence.ts";
import { pickedIn, pictureStatus } from "./room_picture.ts";
import { whenChecked } from "./start_check.ts";
import { t } from "../../../core/language.ts";

const NAMES_SHOWN = 2;

export function statusOf(presence: Presence): string {
  const { room, me } = presence;
  if (!presence.isOnline) return t.reconnecting;
  const match = liveMatch(room);
  if (match) {
    const away = room.members.find(({ id, away }) =>
      away !== null && match.entrants.some((entrant) => entrant.id === id)
    );
    if (away) return t.isReconnecting(nameOf(away));
    const waitsForNext = nextPlayers(room).includes(me) &&
      !match.entrants.some(({ id }) => id === me.id);
    return waitsForNext ? t.seatInNext : describeMatchMode(match).rule;
  }
  const sending = pictureStatus(presence);
  if (sending) return sending;
  const wait = waitingFor(room);
  if (wait?.for === "players") return t.waitingForPlayers;
  if (wait?.for !== "ready") {
    const owner = memberOf(room, room.owner);
    return owner && owner !== me ? t.waitingForOwner(nameOf(owner)) : t.waitingForYourStart;
  }
  if (wait.members.includes(me)) return t.waitingForYou;
  const names = wait.members.slice(0, NAMES_SHOWN).map(nameOf);
  return wait.members.every(({ away }) => away !== null)
    ? t.isReconnecting(names[0])
    : t.waitingForReady(names, wait.members.length - names.length);
}

function Status({ presence }: InRoom): JSX.Element {
  return <p class="status" role="status">{statusOf(presence)}</p>;
}

/** Ready stays where it is once pressed, so that a double click changes nothing more. */
export function Readiness({ presence, label }: { presence: Presence; label: string }): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const othersReady =
    seatedIn(room).filter((member) => member !== me && member.ready && member.away === null).length;
  const leavesOut = othersReady < seatedIn(room).filter((member) => member !== me).length;
  const isSeated = me.role === "seated";
  const picked = pickedIn(presence);
  const canStart = isOwner && !picked.isBusy && (isSeated ? me.ready && othersReady >= 1 : othersReady >= 2);
  return (
    <div class="readiness">
      {picked.problem && <p class="problem" role="alert">{picked.problem}</p>}
      <Status presence={presence} />
      {isSeated
        ? (
          <Button
            look={me.ready ? "jade" : "primary"}
            icon={me.ready ? "check" : undefined}
            disabled={me.ready || picked.isBusy}
            onClick={() => whenChecked(() => session.do({ do: "ready", ready: true }))}
          >
            {me.ready ? t.ready : label}
          </Button>
        )
        : (
          <Button look="primary" disabled={me.role === "queued"} onClick={() => session.do({ do: "sit" })}>
            {me.role === "queued" ? t.queued : hasFreeSeat(room) ? t.takeSeat : t.waitForSeat}
          </Button>
        )}
      <div class="actions small">
        {isSeated && me.ready && (
          <Button
            look="quiet"
            onClick={() => session.do({ do: "ready", ready: false })}
          >
            {t.notYet}
          </Button>
        )}
        {canStart && (
          <Button
            look="quiet"
            icon="play"
            onClick={() => whenChecked(() => session.do({ do: "start" }))}
          >
            {leavesOut ? t.startNow : t.startMatch}
          </Button>
        )}
      </div>
    </div>
  );
}
