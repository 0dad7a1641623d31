// The dialog in which guests offer photos for the tiles, and the owner answers.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { Member } from "../../../../game/room/state.ts";
import type { Offer } from "../../../../game/decks/offers.ts";
import { nameOf } from "../../../core/format.ts";
import { type DeckFailure, explain, uploadPhoto } from "../requests.ts";
import { Photo } from "../face_picture.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { FileButton } from "../../../ui/file_button.tsx";
import { toast } from "../../../ui/notices.tsx";
import { openDeckPhoto } from "../deck_photo.ts";
import { changePhotoDeck, FEWEST_PHOTOS } from "./photo_deck.ts";
import type { InRoom } from "../../room/session/presence.ts";
import { t } from "../../../core/language.ts";

type Offered = Offer & { by: Member };

/** What the owner last tapped for each photo. */
const latestAnswers = new Map<string, boolean>();

export function PhotoOffers({ presence, note }: InRoom & { note?: string }): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const [isSending, setSending] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);
  const offered = (isOwner ? room.members : [me]).flatMap((by) =>
    (by.offers ?? []).map((offer): Offered => ({ ...offer, by }))
  );
  const waiting = offered.filter(({ accepted }) => accepted === undefined);

  async function send(files: File[]): Promise<void> {
    const free = LIMITS.photoOffers - (me.offers?.length ?? 0);
    const failed = files.length > free ? [t.refusals["too-many-offers"]] : [];
    const photos: string[] = [];
    setSending(true);
    for (const file of files.slice(0, free)) {
      const jpeg = await openDeckPhoto(file);
      const sent = "refused" in jpeg ? jpeg : await uploadPhoto(jpeg);
      if ("refused" in sent) failed.push(`${file.name}: ${explain(sent.refused)}`);
      else photos.push(sent.photo);
    }
    const failure = isOwner && photos.length > 0 ? await changePhotoDeck(presence, photos, true) : null;
    if (failure) failed.push(explain(failure.refused));
    else for (const photo of photos) session.do({ do: "offer", photo });
    report(failed);
    setSending(false);
  }

  async function answer(offers: Offered[], accepted: boolean): Promise<void> {
    for (const { photo } of offers) latestAnswers.set(photo, accepted);
    function tell(): void {
      for (const { by, photo } of offers) {
        // A yes that waited for the deck must not overtake a later no.
        if (latestAnswers.get(photo) !== accepted) continue;
        session.do({ do: "answer-offer", id: by.id, photo, accepted });
      }
    }
    // A no holds at once, even if the deck is slow to save or can't be saved.
    if (!accepted) tell();
    const failure: DeckFailure | null = await changePhotoDeck(
      presence,
      offers.map(({ photo }) => photo),
      accepted,
    );
    report(failure ? [explain(failure.refused)] : []);
    if (accepted && !failure) tell();
  }

  /** The dialog may have been closed by now. */
  function report(failed: string[]): void {
    setProblems(failed);
    if (failed.length > 0) toast(failed[0]);
  }

  return (
    <>
      <p class="muted">{isOwner ? t.photosForOwner(FEWEST_PHOTOS) : t.photosForGuest}</p>
      {isOwner && note && <p class="muted">{note}</p>}
      {offered.length > 0 && (
        <ul class="offers">
          {offered.map((offer) => (
            <li key={offer.by.id + offer.photo} class={offer.accepted === false ? "declined" : ""}>
              <Photo photo={offer.photo} alt={t.photoFrom(nameOf(offer.by))} />
              {isOwner && <small class="name">{nameOf(offer.by)}</small>}
              {(!isOwner || offer.accepted !== undefined) && (
                <small>
                  {offer.accepted
                    ? t.offerAccepted
                    : offer.accepted === false
                    ? t.offerDeclined
                    : t.offerWaiting}
                </small>
              )}
              {isOwner && (
                <span>
                  {!offer.accepted && (
                    <IconButton
                      icon="check"
                      label={t.acceptPhoto}
                      onClick={() => answer([offer], true)}
                    />
                  )}
                  {offer.accepted !== false && (
                    <IconButton
                      icon="close"
                      label={t.declinePhoto}
                      onClick={() => answer([offer], false)}
                    />
                  )}
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
      {problems.map((problem) => <p key={problem} class="problem" role="alert">{problem}</p>)}
      {isOwner && waiting.length > 1 && (
        <Button
          look="primary"
          icon="check"
          onClick={() => answer(waiting, true)}
        >
          {t.acceptAllPhotos}
        </Button>
      )}
      <FileButton icon="picture" accept="image/*" multiple disabled={isSending} onFiles={send}>
        {isSending ? t.sendingPhotos : t.chooseOfferedPhotos}
      </FileButton>
    </>
  );
}
