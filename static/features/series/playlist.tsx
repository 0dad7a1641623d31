// The rounds of a series, as a list for everyone.
import type { JSX } from "preact";
import { puzzleOf } from "../../../game/puzzles.ts";
import { pictureUrl } from "../pictures/sources.ts";
import { Icon } from "../../ui/icon.tsx";
import { range } from "../../ui/select.tsx";
import { describeMode } from "../play/describe.ts";
import { describeSettings } from "../room/describe_settings.ts";
import { listenOf } from "./listening.tsx";
import { plannedIn } from "./planning.ts";
import type { InRoom } from "../room/session/presence.ts";
import { seriesIn } from "./series_presence.ts";
import { t } from "../../core/language.ts";

/** Equal rounds in a row are one entry. */
export function Playlist({ presence }: InRoom): JSX.Element {
  const texts = seriesIn(presence).playlist.map((round) => JSON.stringify(round));
  const firsts = range(0, texts.length - 1).filter((round) => texts[round] !== texts[round - 1]);
  return (
    <ol class="playlist">
      {firsts.map((round, index) => {
        const last = firsts[index + 1] ?? texts.length;
        return (
          <li key={round}>
            <b class="round-number numeral">{last > round + 1 ? `${round + 1}–${last}` : last}</b>
            <RoundLabel presence={presence} round={round} />
          </li>
        );
      })}
    </ol>
  );
}

export function RoundLabel({ presence, round }: InRoom & { round: number }): JSX.Element {
  const settings = plannedIn(presence, round);
  return (
    <span class="round-label">
      {puzzleOf(settings).setups.hasPicture
        ? <img src={pictureUrl(settings.picture, presence.room.id) ?? undefined} alt="" />
        : <Icon name={describeMode(settings).icon} />}
      <span>
        {describeSettings(settings)} {listenOf(settings) && <span class="tag">{t.listening}</span>}{" "}
        {seriesIn(presence).playlist[round].double && <span class="tag double">{t.planDouble}</span>}
      </span>
    </span>
  );
}
