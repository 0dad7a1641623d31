// Says why the host has turned the player away or ended their stay, and offers the next step.
import type { JSX } from "preact";
import type { CloseReason } from "../../../game/room/messages.ts";
import { go, goToMenu } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { type HostLink, isRoomGone } from "./session/host_link.ts";
import type { RoomSession } from "./session/room_session.ts";
import { t } from "../../core/language.ts";
import { NeedsProof } from "../players/taking_over.tsx";

type Props = { link: HostLink; session: RoomSession; why: CloseReason };

export function TurnedAway({ link, session, why }: Props): JSX.Element {
  const primary = (label: string, onClick: () => void): JSX.Element => (
    <Button look="primary" onClick={onClick}>{label}</Button>
  );
  const tryAgain = (): void => link.tryAgain();
  const joinAsAnother = (): void => (link.visitor.becomeAnother(), link.tryAgain());
  if (why === "needs-proof") return <NeedsProof room={session.id} onProved={tryAgain} />;
  const gone = isRoomGone(why);
  const [title, text] = t.closeReasons[why];
  const { room, you } = session.replica;
  // If the leader joined as another player, nobody would lead the room.
  const isLeader = why === "replaced" && room !== null && session.kind.isLedBy(room, you);
  if (isLeader || (why === "removed" && session.kind.readmits)) {
    return (
      <Message title={title} text={isLeader ? t.ledElsewhere : t.awaitReadmission}>
        {primary(isLeader ? t.leadHere : t.tryAgain, tryAgain)}
        {isLeader && <Button onClick={joinAsAnother}>{t.joinAsAnother}</Button>}
        <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  }
  return (
    <Message title={title} text={text}>
      {why === "full" || why === "under-way"
        ? primary(t.watch, () => link.tryAgain("watcher"))
        : why === "replaced"
        ? primary(t.joinAsAnother, joinAsAnother)
        : why === "other-version"
        ? primary(t.reload, () => location.reload())
        : gone || why === "removed"
        ? primary(t.findRoom, () => go({ to: "together" }))
        : primary(t.tryAgain, tryAgain)}
      {why === "removed" && <Button onClick={tryAgain}>{t.tryAgain}</Button>}
      {why === "replaced" && <Button onClick={tryAgain}>{t.playHere}</Button>}
      <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
