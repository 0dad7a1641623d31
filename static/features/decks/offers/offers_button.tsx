// The lobby's way to the photos that people offer for the tiles.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { puzzleOf } from "../../../../game/puzzles.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { checkBeforeStart } from "../../room/lobby/start_check.ts";
import type { InRoom } from "../../room/session/presence.ts";
import { t } from "../../../core/language.ts";
import { PhotoOffers } from "./photo_offers.tsx";

/** `note` is a further line of help for the owner. */
type Props = InRoom & { note?: string };

export function OffersButton({ presence, note }: Props): JSX.Element | null {
  const { room: { settings, members, series }, isOwner } = presence;
  const [isOpen, setOpen] = useState(false);
  const [asked, setAsked] = useState<{ goOn(): void } | null>(null);
  const games = series?.playlist.map(({ game }) => game) ?? [settings];
  const isOffered = games.some((game) => puzzleOf(game).cards) && (isOwner || settings.chat);
  const waiting = members.flatMap(({ offers = [] }) => offers).filter(({ accepted }) =>
    accepted === undefined
  );
  const calls = isOffered && isOwner && waiting.length > 0;
  useLayoutEffect(() => {
    setAsked(null);
    return calls ? checkBeforeStart((goOn) => setAsked({ goOn })) : undefined;
  }, [calls]);
  if (!isOffered) return null;
  return (
    <>
      <Button look={calls ? "jade" : "quiet"} icon="picture" onClick={() => setOpen(true)}>
        {calls ? t.photosOffered(waiting.length) : isOwner ? t.useOwnPhotos : t.offerPhotos}
      </Button>
      {asked && (
        <Dialog title={t.photosOffered(waiting.length)} onClose={() => setAsked(null)}>
          <p>{t.offersWaiting}</p>
          <div class="actions">
            <Button onClick={() => (setAsked(null), asked.goOn())}>{t.startWithoutOffers}</Button>
            <Button look="primary" onClick={() => (setAsked(null), setOpen(true))}>{t.lookAtOffers}</Button>
          </div>
        </Dialog>
      )}
      {isOpen && (
        <Dialog title={t.photosTitle} onClose={() => setOpen(false)}>
          <PhotoOffers presence={presence} note={note} />
          <Button onClick={() => setOpen(false)}>{t.done}</Button>
        </Dialog>
      )}
    </>
  );
}
