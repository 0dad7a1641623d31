// The owner's fields for the rounds of a series.
import type { JSX } from "preact";
import { LIMITS } from "../../../../game/core/limits.ts";
import { deckOf } from "../../../../game/puzzles.ts";
import { type Settings, setupOf } from "../../../../game/room/settings.ts";
import { firstUnplayed } from "../../../../game/series/series.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { range, Select } from "../../../ui/select.tsx";
import { answersRule, describeSeriesMode } from "../../play/describe.ts";
import { plan, type Planned, plannedIn } from "../planning.ts";
import type { InRoom } from "../../room/session/presence.ts";
import { BoardFields, ModeField } from "../../room/lobby/room_settings.tsx";
import { RoundListenField } from "../listening.tsx";
import { openSheet } from "../open_sheets.ts";
import { seriesIn } from "../series_presence.ts";
import { RoundLabel } from "../playlist.tsx";
import { t } from "../../../core/language.ts";

function RoundsField({ presence }: InRoom): JSX.Element {
  const series = seriesIn(presence);
  const fewest = Math.min(series.round + 1, series.playlist.length);
  return (
    <Select
      label={t.planRoundCount}
      value={series.playlist.length}
      options={range(fewest, LIMITS.seriesRounds)}
      onPick={(count) => presence.session.do({ do: "rounds", count })}
    />
  );
}

export function PlaylistFields({ presence }: InRoom): JSX.Element {
  const series = seriesIn(presence);
  const first = firstUnplayed(series);
  const toCome = range(first, series.playlist.length - 1);
  const reorder = (order: number[]): void => presence.session.do({ do: "reorder", order });
  const swapped = (round: number): number[] =>
    toCome.map((each) => each === round ? round - 1 : each === round - 1 ? round : each);
  return (
    <>
      <RoundsField presence={presence} />
      <ol class="playlist editable">
        {toCome.map((round) => (
          // The row is made anew when another round takes its place, so that a double click is one press.
          <li key={`${round}/${toCome.length}/${JSON.stringify(series.playlist[round])}`}>
            <button type="button" onClick={() => openSheet({ is: "game", round })}>
              <span class="unseen">{t.change}</span>
              <b class="round-number numeral">{round + 1}</b> <RoundLabel presence={presence} round={round} />
            </button>
            <IconButton
              icon="back"
              label={t.planEarlier(round + 1)}
              disabled={round === first}
              onClick={() => reorder(swapped(round))}
            />
            <IconButton
              icon="bin"
              label={t.removeName(t.seriesRound(round + 1))}
              disabled={toCome.length === 1 && series.phase !== "playing"}
              onClick={() => reorder(toCome.filter((each) => each !== round))}
            />
          </li>
        ))}
      </ol>
      {toCome.length > 1 && (
        <Button icon="copy" onClick={() => openSheet({ is: "game", round: "all" })}>{t.planAllAtOnce}</Button>
      )}
    </>
  );
}

export function GameFields({ presence, round }: InRoom & { round: Planned }): JSX.Element {
  const game = plannedIn(presence, round);
  const change = (changes: Partial<Settings>): void => plan(presence, changes, round);
  return (
    <>
      <ModeField settings={game} onChange={change} />
      <p class="muted">{describeSeriesMode(game).rule}</p>
      {deckOf(setupOf(game)) && <p class="muted">{t.seriesWithBacks} {answersRule(game.mode)}</p>}
      <BoardFields presence={presence} settings={game} onChange={change} />
      <RoundListenField presence={presence} round={round} />
      {round === "all" ? <RoundsField presence={presence} /> : (
        <Switch
          label={t.planDouble}
          on={seriesIn(presence).playlist[round].double}
          onChange={(double) => presence.session.do({ do: "plan", round, changes: {}, double })}
        />
      )}
    </>
  );
}
