// Taking a seat over from another device: a stranded phone's choices, a player's proof, and the host's or a teacher's answer.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StrandedSeat } from "../../../game/players/player.ts";
import { shownName } from "../../core/format.ts";
import { goToMenu, replaceWith } from "../../core/navigation/history.ts";
import { askAsPlayer } from "../../core/net/api.ts";
import { refreshInfo } from "../../core/net/directory.ts";
import { me } from "../../core/storage/players.ts";
import { Avatar, PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { Message } from "../../ui/page.tsx";
import { useChoosing } from "./choosing.tsx";
import { listApprovals } from "./requests.ts";
import { t } from "../../core/language.ts";

const REQUESTS_INTERVAL = 1500;

export function SeatChoices({ room, seats }: { room: string; seats: StrandedSeat[] }): JSX.Element {
  const { choose, dialog } = useChoosing(() => replaceWith({ to: "room", id: room }));
  return (
    <div class="stack">
      <p role="status">{t.wereYouHere}</p>
      <ul class="player-list">
        {seats.map(({ member, name, colour, avatar }) => (
          <li key={member}>
            <button
              type="button"
              class="player-button"
              onClick={() => choose({ name, avatar: avatar ?? colour, room, seat: member })}
            >
              <Avatar who={{ id: member, name, colour, avatar, bot: null }} />
              <bdi class="name">{shownName(name)}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {dialog}
    </div>
  );
}

/** For a player whom a room has turned away until they prove who they are. */
export function NeedsProof({ room, onProved }: { room: string; onProved(): void }): JSX.Element {
  const { choose, dialog } = useChoosing(onProved);
  const [title, text] = t.closeReasons["needs-proof"];
  return (
    <Message title={title} text={text}>
      <Button look="primary" onClick={() => choose({ ...me(), name: me().name ?? "", room })}>
        {t.thatIsMe}
      </Button>
      <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
      {dialog}
    </Message>
  );
}

export function ApprovalsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [answers, setAnswers] = useState(0);
  const list = usePolled(listApprovals, REQUESTS_INTERVAL, [answers]);
  const requests = list && "requests" in list ? list.requests : [];

  async function answer(id: string, allowed: boolean): Promise<void> {
    const sent = await askAsPlayer("POST", `host/approvals/${id}`, { allowed });
    if ("refused" in sent && sent.refused === "no-host") return toast(t.refusals[sent.refused]);
    const [left] = await Promise.all([listApprovals(), refreshInfo()]);
    if ("requests" in left && left.requests.length > 0) setAnswers((count) => count + 1);
    else onClose();
  }

  return (
    <Dialog title={t.approvalsTitle} onClose={onClose}>
      {list && "refused" in list
        ? <p class="problem" role="alert">{t.refusals[list.refused]}</p>
        : <p class="muted">{list && requests.length === 0 ? t.nobodyAsks : t.approvalsHelp}</p>}
      {requests.map(({ id, code, player }) => (
        <div key={id} class="stack" role="group" aria-label={shownName(player.name)}>
          <div class="summary">
            <PlayerAvatar avatar={player.avatar} />
            <span class="who">
              <b dir="auto">{shownName(player.name)}</b>
              <small>{player.group}</small>
            </span>
            <span class="approval-code">{code}</span>
          </div>
          <div class="actions">
            <Button
              onClick={() =>
                answer(id, false)}
            >
              {t.refuseDevice}
            </Button>
            <Button
              look="primary"
              onClick={() =>
                answer(id, true)}
            >
              {t.allowDevice}
            </Button>
          </div>
        </div>
      ))}
    </Dialog>
  );
}
