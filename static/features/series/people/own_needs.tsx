// A mark that the owner has set on the reader's seat becomes the reader's own: a guest's at once, a player's on a yes.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../core/language.ts";
import { isGuest, type LocalPlayer, localPlayers, maySetNeeds } from "../../../core/storage/players.ts";
import { Button } from "../../../ui/button.tsx";
import { toast } from "../../../ui/notices.tsx";
import { keepNeeds } from "../../players/guest.ts";
import type { InRoom, Presence } from "../../room/session/presence.ts";

/** This browser's player in the seat, if they lack its mark and may take it. A class's tablet is nobody's. */
function keeperOf({ session, me }: Presence): LocalPlayer | undefined {
  const player = localPlayers.value.find(({ token }) => token === session.token);
  const isNews = me.needsPinned && (me.needs ?? undefined) !== player?.needs;
  return player && isNews && maySetNeeds(player) ? player : undefined;
}

/** `isOwnScreen`: the owner is on this very page, so nobody needs asking. */
export function useKeptNeeds(presence: Presence, isOwnScreen = presence.me.maker): void {
  const player = keeperOf(presence);
  const { needs = null } = presence.me;
  const isDue = player !== undefined && (isOwnScreen || isGuest(player));
  useLayoutEffect(() => void (isDue && keepNeeds(player, needs)), [presence.me.needsPinned, needs]);
}

export function KeepNeedsButton({ presence }: InRoom): JSX.Element | null {
  const player = keeperOf(presence);
  const { needs } = presence.me;
  if (!player || !needs) return null;
  return (
    <Button icon="eye" onClick={() => (keepNeeds(player, needs), toast(t.needsKept))}>
      {t.needsKeep(t.needsNames[needs])}
    </Button>
  );
}
