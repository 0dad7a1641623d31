// How others get in: the QR code, the room's code and its address.
import type { ComponentChildren, JSX } from "preact";
import type { RoomState } from "../../../../game/room/state.ts";
import { formatRoute } from "../../../core/navigation/routes.ts";
import { directory, publicUrl } from "../../../core/net/directory.ts";
import { QrCode } from "../../../ui/qr_code.tsx";
import { t } from "../../../core/language.ts";

export function Invitation(
  { room, children }: { room: RoomState; children?: ComponentChildren },
): JSX.Element {
  const info = directory.value;
  return (
    <section class="invitation card" aria-label={t.invite}>
      <QrCode url={publicUrl(formatRoute({ to: "room", id: room.id }), info)} />
      <div class="invitation-code">
        <p class="muted">{t.roomCode}</p>
        <p class="code">{room.code}</p>
        {children}
      </div>
      <p class="invitation-address">
        <span class="muted">{t.scanToJoin}</span>{" "}
        <span class="address">{publicUrl("", info).replace(/^http:\/\/|\/$/g, "")}</span>
      </p>
    </section>
  );
}
