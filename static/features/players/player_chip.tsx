// What the start screen shows of the player: who it is, a seat that waits for them, and what the host lacks.
import type { JSX } from "preact";
import { shownName } from "../../core/format.ts";
import { go } from "../../core/navigation/history.ts";
import { isStranded } from "../../core/net/directory.ts";
import { turnedAway } from "../../core/net/player_news.ts";
import { heldSeat, overLimit } from "../../core/net/player_sync.ts";
import { isGuest, me } from "../../core/storage/players.ts";
import { PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../core/language.ts";

export function PlayerChip(): JSX.Element {
  const { name, avatar } = me();
  // A guest keeps the question, which is their way to a name of their own.
  const label = name && !isGuest(me()) ? shownName(name) : null;
  return (
    <button
      type="button"
      class="player-chip"
      aria-label={label ? `${t.whoIsPlaying} ${label}` : undefined}
      onClick={() => go({ to: "players" })}
    >
      {name ? <PlayerAvatar avatar={avatar} /> : <Icon name="people" />}
      <bdi class="name">{label ?? t.whoIsPlaying}</bdi>
    </button>
  );
}

export function WayBack(): JSX.Element | null {
  const seat = heldSeat.value;
  if (isStranded()) return <p class="note" role="status">{t.scanAgain}</p>;
  const { takenName } = me();
  if (takenName) {
    return (
      <Button look="jade" icon="people" onClick={() => go({ to: "players" })}>
        {t.areYouThem(shownName(takenName))}
      </Button>
    );
  }
  if (seat?.slot !== me().slot) {
    if (turnedAway.value.includes(me().slot)) return <p class="note" role="status">{t.keptHereOnly}</p>;
    return overLimit.value === me().slot ? <p class="note" role="status">{t.someStayHere}</p> : null;
  }
  return (
    <Button look="jade" icon="people" onClick={() => go({ to: "room", id: seat.room }, "link")}>
      {t.backToYourSeat}
    </Button>
  );
}
