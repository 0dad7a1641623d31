// What stands round any screen of zones: the wait for its room, being turned away, its news, and leaving it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CloseReason } from "../../../game/room/messages.ts";
import type { RoomState } from "../../../game/room/state.ts";
import { t } from "../../core/language.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { followAddress, refreshInfo } from "../../core/net/directory.ts";
import { Button } from "../../ui/button.tsx";
import { useWakeLock } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Message } from "../../ui/page.tsx";
import { SpokenPrompts } from "../comfort/spoken_prompts.ts";
import { useLeaving } from "../room/leaving.tsx";
import { isRoomGone } from "../room/session/host_link.ts";
import { reportNews } from "../room/session/news.ts";
import type { InRoom, Presence } from "../room/session/presence.ts";
import { reportSeriesNews } from "../series/news.ts";
import { useKeptNeeds } from "../series/people/own_needs.tsx";
import { seriesIn } from "../series/series_presence.ts";
import { leaveFullScreen } from "./full_screen.tsx";
import { restoreLostPointers } from "./play/lost_pointers.ts";
import type { HereRoom, Zone } from "./seats/here_room.ts";

/** `presence` is the lead's. `onLeave` asks first if anything would be lost. */
export type HereProps = { here: HereRoom; presence: Presence; onLeave(): void };

/** `isSilent`: the screen's voice is switched off, for marked players too. */
type Props = { here: HereRoom | null; isSilent?: boolean; show(props: HereProps): JSX.Element };

/** `show` is called once the lead and every zone have been answered. */
export function HereGate({ here, isSilent, show }: Props): JSX.Element {
  const entered = useRef<HereRoom | null>(null);
  useWakeLock();
  useLayoutEffect(restoreLostPointers, []);
  useLayoutEffect(() => leaveFullScreen, []);
  const presence = here?.lead.presence.value;
  const why = here?.closeReason.value;
  if (why) return <TurnedAway here={here} why={why} />;
  if (presence && (entered.current === here || here.zones.every(isAnswered))) {
    entered.current = here;
    return <Inside here={here} presence={presence} isSilent={isSilent} show={show} />;
  }
  const isCutOff = here?.lead.isCutOff.value;
  return (
    <Message
      title={isCutOff ? t.noHost : t.loading}
      text={isCutOff ? t.noHostHelp : undefined}
      isWait={!isCutOff}
    >
      <Button onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

export function isAnswered({ session, closeReason }: Zone): boolean {
  return Boolean(session.presence.value || closeReason.value);
}

/** Whether anyone plays from a device of their own. */
export function hasPhones({ members }: RoomState): boolean {
  return members.some(({ role, zone, bot }) => role === "seated" && !zone && !bot);
}

/** Lies over all the zones at once while the host is out of reach. */
export function LostHost({ presence, onLeave }: Omit<HereProps, "here">): JSX.Element | null {
  if (!presence.session.isCutOff.value) return null;
  return (
    <div class="veil lost-host" role="alert">
      <Icon name="offline" />
      <p>{t.refusals.offline}</p>
      <Button icon="leave" onClick={onLeave}>{t.leave}</Button>
    </div>
  );
}

function Inside({ here, presence, isSilent, show }: InRoom & Props & { here: HereRoom }): JSX.Element {
  const { phase, kind } = seriesIn(presence);
  const { leave, question } = useLeaving(
    phase === "playing" || phase === "standings",
    t.seriesLeave[kind],
    hasPhones(presence.room) ? t.hereLeaveWithPhones : t.hereLeaveHelp,
  );
  useLayoutEffect(() => reportNews(here.lead), [here]);
  useLayoutEffect(() => reportSeriesNews(here.lead), [here]);
  useLayoutEffect(() => here.isLocal ? undefined : (refreshInfo(), followAddress()), [here]);
  return (
    <>
      {show({ here, presence, onLeave: leave })}
      {here.zones.map((zone) => <Comforts key={zone.occupant.token} zone={zone} isSilent={isSilent} />)}
      {question}
    </>
  );
}

function Comforts({ zone, isSilent }: { zone: Zone; isSilent?: boolean }): JSX.Element | null {
  const presence = zone.session.presence.value;
  return presence && <SeatComforts presence={presence} isSilent={isSilent} />;
}

function SeatComforts({ presence, isSilent }: InRoom & { isSilent?: boolean }): JSX.Element | null {
  useKeptNeeds(presence, true);
  return isSilent ? null : <SpokenPrompts presence={presence} />;
}

function TurnedAway({ here, why }: { here: HereRoom; why: CloseReason }): JSX.Element {
  const [title, text] = t.closeReasons[why];
  const isGone = isRoomGone(why);
  return (
    <Message title={title} text={why === "replaced" ? t.hereInOtherTab : text}>
      {why === "other-version"
        ? <Button look="primary" onClick={() => location.reload()}>{t.reload}</Button>
        : !isGone && (
          <Button look="primary" onClick={here.tryAgain}>
            {why === "replaced" ? t.playHere : t.tryAgain}
          </Button>
        )}
      <Button look={isGone ? "primary" : "quiet"} onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
