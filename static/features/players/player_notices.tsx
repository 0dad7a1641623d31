// What may lie over any screen: a new address, a lost host, a seat to take back, and requests for approval.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { StrandedSeat } from "../../../game/players/player.ts";
import { visit } from "../../core/navigation/history.ts";
import { formatRoute, type Route } from "../../core/navigation/routes.ts";
import { askAsPlayer } from "../../core/net/api.ts";
import { directory, isStranded, publicUrl } from "../../core/net/directory.ts";
import { signedOut } from "../../core/net/player_news.ts";
import { isGuest, isProved, me } from "../../core/storage/players.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useLoaded, usePolled } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { LateQrCode } from "../../ui/share.tsx";
import { listApprovals } from "./requests.ts";
import { t } from "../../core/language.ts";
import { EXTRAS } from "../../part_list.ts";

const LOOK_INTERVAL = 500;
/** Pixels. */
const LARGE_CODE = 160;
const PUPILS_INTERVAL = 3000;
const SEATS_INTERVAL = 3000;
/** A phone may be back before the host has found its old connection dead, which takes eight seconds. */
const SEATS_LOOKS = 5;

export function PlayerNotices(): JSX.Element {
  const { route, count } = visit.value;
  const room = route.to === "room" ? route : null;
  const { isHost, approvals, movedFrom } = directory.value;
  useLayoutEffect(() => signedOut.subscribe((why) => toast(t.playerRefusals[why])), []);
  return (
    <div class="player-notices">
      {movedFrom && (route.to === "host" || (room && (room.screen || isHost))) && (
        <NewAddress
          route={route}
        />
      )}
      {room && isStranded() && (
        <Notice>
          <p role="alert">{room.screen ? t.openAgainOnTv : t.scanAgain}</p>
        </Notice>
      )}
      {room?.id && !room.screen && <SeatsBack key={count} room={room.id} />}
      {isHost ? <Approvals waiting={approvals ?? 0} /> : Boolean(me().teaches?.length) && <PupilsApprovals />}
    </div>
  );
}

type NoticeProps = { aside?: boolean; onClose?(): void; children: ComponentChildren };

function Notice({ aside, onClose, children }: NoticeProps): JSX.Element {
  return (
    <section class={aside ? "player-notice card aside" : "player-notice card"}>
      {children}
      {onClose && <IconButton icon="close" label={t.close} onClick={onClose} />}
    </section>
  );
}

function NewAddress({ route }: { route: Route }): JSX.Element | null {
  const [dismissed, setDismissed] = useState<string | null>(null);
  const info = directory.value;
  const beneath = usePolled(() => Promise.resolve(lookBeneath()), LOOK_INTERVAL);
  if (!info.origin || info.origin === dismissed || !beneath || beneath === "board") return null;
  // A room that this page made has its id only in the address.
  const hash = route.to !== "room"
    ? ""
    : route.id
    ? formatRoute({ to: "room", id: route.id })
    : location.hash;
  return (
    <Notice aside onClose={() => setDismissed(info.origin)}>
      {beneath !== "code" && <LateQrCode url={publicUrl(hash, info)} />}
      <div role="alert">
        <h2>{t.addressChanged}</h2>
        <p>{t.addressChangedHelp}</p>
        <p class="address">{info.origin}</p>
      </div>
    </Notice>
  );
}

/** The notice never covers a live board, and has a QR code only where the screen shows no large one. */
function lookBeneath(): "board" | "code" | "other" {
  if (document.querySelector("main[data-phase=playing]")) return "board";
  const width = document.querySelector("main .qr")?.getBoundingClientRect().width ?? 0;
  return width >= LARGE_CODE ? "code" : "other";
}

/** A browser at a new address is a guest there, whoever it was before, until a name is tapped. */
function SeatsBack({ room }: { room: string }): JSX.Element | null {
  const [seats, setSeats] = useState<StrandedSeat[]>([]);
  const [isDismissed, setDismissed] = useState(!isGuest(me()) || !isProved(me()));
  useLayoutEffect(() => {
    let isWanted = !isDismissed;
    async function look(left: number): Promise<void> {
      const answer = isWanted &&
        await askAsPlayer<{ seats: StrandedSeat[] }>("GET", `rooms/${room}/stranded`);
      if (!answer || !isWanted) return;
      const found = "seats" in answer ? answer.seats : [];
      setSeats(found);
      if (left > 1 || found.length > 0) setTimeout(() => look(left - 1), SEATS_INTERVAL);
    }
    look(SEATS_LOOKS);
    return () => void (isWanted = false);
  }, [isDismissed]);
  const isShown = seats.length > 0 && !isDismissed;
  const SeatChoices = useExtras(isShown)?.SeatChoices;
  if (!isShown || !SeatChoices) return null;
  return (
    <Notice onClose={() => setDismissed(true)}>
      <SeatChoices room={room} seats={seats} />
    </Notice>
  );
}

/** A teacher's device answers her own pupils. */
function PupilsApprovals(): JSX.Element {
  const [looks, setLooks] = useState(0);
  const list = usePolled(listApprovals, PUPILS_INTERVAL, [me().slot, looks]);
  const waiting = list && "requests" in list ? list.requests.length : 0;
  return <Approvals waiting={waiting} onClosed={() => setLooks(looks + 1)} />;
}

/** It names nobody until it is opened, since the host's screen may be the TV. */
export function Approvals(
  { waiting, onClosed }: { waiting: number; onClosed?(): void },
): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const ApprovalsDialog = useExtras(isOpen)?.ApprovalsDialog;
  if (isOpen && ApprovalsDialog) return <ApprovalsDialog onClose={() => (setOpen(false), onClosed?.())} />;
  return waiting === 0 ? null : (
    <Notice>
      <p role="alert">{t.approvalsWaiting(waiting)}</p>
      <Button look="primary" onClick={() => setOpen(true)}>{t.seeWho}</Button>
    </Notice>
  );
}

/** Most pages never need these, so they are fetched when one does. */
function useExtras(isNeeded: boolean): typeof EXTRAS.loaded | undefined {
  return useLoaded(async () => isNeeded ? await EXTRAS.load() : null, [isNeeded]);
}
