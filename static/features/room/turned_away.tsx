// Says why the host has turned the player away or ended their stay, and offers the next step.
import type { JSX } from "preact";
import type { CloseReason } from "../../../game/room/messages.ts";
import { go, goToMenu } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { onDemand } from "../../ui/on_demand.tsx";
import { Message } from "../../ui/page.tsx";
import { RoomSession } from "./session/room_session.ts";
import { t } from "../../core/language.ts";

const NeedsProof = onDemand(async () => (await import("../players/taking_over.tsx")).NeedsProof);

export function TurnedAway({ session, why }: { session: RoomSession; why: CloseReason }): JSX.Element {
  const primary = (label: string, onClick: () => void): JSX.Element => (
    <Button look="primary" onClick={onClick}>{label}</Button>
  );
  if (why === "needs-proof") return <NeedsProof room={session.id} onProved={() => session.connect()} />;
  const gone = why === "no-such-room" || why === "room-broke";
  const [title, text] = t.closeReasons[why];
  const { room, you } = session.replica;
  // A teacher who joined as another player would be a pupil, and nobody would lead the class.
  const isTeacher = why === "replaced" && room?.series?.kind === "class" && room.owner === you;
  if (isTeacher || (why === "removed" && session.isSeries)) {
    return (
      <Message title={title} text={isTeacher ? t.ledElsewhere : t.awaitReadmission}>
        {primary(isTeacher ? t.leadHere : t.tryAgain, () => session.connect())}
        {isTeacher && <Button onClick={() => session.joinAsAnother()}>{t.joinAsAnother}</Button>}
        <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  }
  return (
    <Message title={title} text={text}>
      {why === "full" || why === "under-way"
        ? primary(t.watch, () => session.connect("watcher"))
        : why === "replaced"
        ? primary(t.joinAsAnother, () => session.joinAsAnother())
        : why === "other-version"
        ? primary(t.reload, () => location.reload())
        : gone || why === "removed"
        ? primary(t.findRoom, () => go({ to: "together" }))
        : primary(t.tryAgain, () => session.connect())}
      {why === "removed" && <Button onClick={() => session.connect()}>{t.tryAgain}</Button>}
      {why === "replaced" && <Button onClick={() => session.connect()}>{t.playHere}</Button>}
      <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
