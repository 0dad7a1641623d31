// A player in the host's list, with enough beside the name to tell two of one name apart.
import type { JSX } from "preact";
import type { ListedPlayer } from "../../../../game/players/player.ts";
import { formatDate, shownName } from "../../../core/format.ts";
import { PlayerAvatar } from "../../../ui/avatar.tsx";
import { t } from "../../../core/language.ts";

export function PlayerSummary(
  { player: { name, avatar, group, hasPin, seenAt, teaches, needs } }: { player: ListedPlayer },
): JSX.Element {
  const seen = seenAt ? t.rosterSeen(formatDate(seenAt)) : t.rosterNeverSeen;
  return (
    <>
      <PlayerAvatar avatar={avatar} />
      <span class="who">
        <b>
          <bdi>{shownName(name)}</bdi>
        </b>
        <small>
          {group && (
            <>
              <bdi>{group}</bdi>
              {" · "}
            </>
          )}
          {teaches && `${t.rosterTeaches(teaches)} · `}
          {seen}
          {hasPin && ` · ${t.rosterHasPin}`}
          {needs && ` · ${t.needsNames[needs]}`}
        </small>
      </span>
    </>
  );
}
