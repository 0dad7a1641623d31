// The lobby's way to the photos that people offer for the tiles.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { puzzleOf } from "../../../../game/puzzles.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { t } from "../../../core/language.ts";
import { PhotoOffers } from "./photo_offers.tsx";

/** `note` is a further line of help for the owner. */
type Props = InRoom & { note?: string };

export function OffersButton({ presence, note }: Props): JSX.Element | null {
  const { room: { settings, members }, isOwner } = presence;
  const [isOpen, setOpen] = useState(false);
  if (!puzzleOf(settings).cards || !(isOwner || settings.chat)) return null;
  const waiting = members.flatMap(({ offers = [] }) => offers).filter(({ accepted }) =>
    accepted === undefined
  );
  const calls = isOwner && waiting.length > 0;
  return (
    <>
      <Button look={calls ? "jade" : "quiet"} icon="picture" onClick={() => setOpen(true)}>
        {calls ? t.photosOffered(waiting.length) : isOwner ? t.useOwnPhotos : t.offerPhotos}
      </Button>
      {isOpen && (
        <Dialog title={t.photosTitle} onClose={() => setOpen(false)}>
          <PhotoOffers presence={presence} note={note} />
          <Button onClick={() => setOpen(false)}>{t.done}</Button>
        </Dialog>
      )}
    </>
  );
}
