// Players to tap: a list of them, and the question that a name which is taken leads to.
import type { JSX } from "preact";
import { shownName } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { me } from "../../core/storage/players.ts";
import { PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Listed } from "./naming.ts";

type Props = { players: Listed[]; onChoose(player: Listed): void };

/** `action` says what a tap means. */
export function PlayerButtons({ players, onChoose, action }: Props & { action?: string }): JSX.Element {
  return (
    <ul class="player-list">
      {players.map((player) => {
        const isMe = player.slot === me().slot;
        const detail = action ?? (isMe ? t.playingNow : player.group);
        return (
          <li key={player.slot ?? player.id}>
            <button
              type="button"
              class="player-button"
              aria-label={[action, shownName(player.name), player.group].filter(Boolean).join(", ")}
              aria-current={isMe || undefined}
              onClick={() => onChoose(player)}
            >
              <PlayerAvatar avatar={player.avatar} />
              <span class="who">
                <b>
                  <bdi>{shownName(player.name)}</bdi>
                </b>{" "}
                {detail && <small>{detail}</small>}
              </span>
              {player.hasPin && <Icon name="lock" />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Namesakes(
  { name, players, onChoose, onAnother }: Props & { name: string; onAnother(): void },
): JSX.Element {
  return (
    <div class="namesakes stack">
      <p role="alert">{t.nameIsTaken}</p>
      <PlayerButtons players={players} action={t.thatIsMe} onChoose={onChoose} />
      <Button onClick={onAnother}>{t.anotherOfName(shownName(name))}</Button>
    </div>
  );
}
