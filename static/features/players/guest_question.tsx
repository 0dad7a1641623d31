// Asks whether what the guest has on this device belongs to the player who has just been chosen.
import type { JSX } from "preact";
import { shownName } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { isProved, type LocalPlayer } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { belongingsOf, hasTriedToday } from "./guest.ts";

type Props = {
  guest: LocalPlayer;
  player: LocalPlayer;
  /** A result is waiting, which goes to the player with either answer. */
  hasResult: boolean;
  onAnswer(isTheirs: boolean): void;
  onClose(): void;
};

export function GuestQuestion({ guest, player, hasResult, onAnswer, onClose }: Props): JSX.Element {
  const name = shownName(player.name ?? "");
  return (
    <Dialog title={t.wasGuestYou(name)} onClose={onClose}>
      <p>{t.guestHas}</p>
      <GuestThings guest={guest} />
      <small class="muted">{isProved(guest) ? t.guestMoves : t.guestIsCopied}</small>
      {hasResult && <p>{t.resultGoesTo(name)}</p>}
      <div class="actions">
        <Button onClick={() => onAnswer(false)}>{t.notMine}</Button>
        <Button look="primary" onClick={() => onAnswer(true)}>{t.yesMine}</Button>
      </div>
      <Button look="quiet" onClick={onClose}>{t.wrongName(name)}</Button>
    </Dialog>
  );
}

export function GuestThings({ guest }: { guest: LocalPlayer }): JSX.Element {
  const { stars, games, records, decks, results, layouts, tries, unfinished } = belongingsOf(guest);
  const things = [
    stars > 0 && t.guestStars(stars),
    games > 0 && t.guestGames(games),
    unfinished > 0 && t.guestUnfinished(unfinished),
    // The host leaves its records with a guest whom this device only tapped.
    records > 0 && isProved(guest) && t.guestRecords(records),
    decks > 0 && t.guestDecks,
    results > 0 && t.guestResults,
    layouts > 0 && t.guestLayouts(layouts),
    tries > 0 && (hasTriedToday(guest) ? t.guestTriedToday : t.guestTries(tries)),
  ];
  return <ul class="guest-things">{things.map((thing) => thing && <li key={thing}>{thing}</li>)}</ul>;
}
