// How a match ended: the podium, the rest of the field, and the evening's tally.
import type { JSX } from "preact";
import { entrantOf, type Match, type Standing } from "../../../../game/room/match.ts";
import { type Settings, setupOf } from "../../../../game/room/settings.ts";
import { isCooperative, outcomeFor, standings } from "../../../../game/room/standings.ts";
import { setupKey } from "../../../../game/records/tables.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { describeSettings } from "../describe_settings.ts";
import { Panel } from "../../play/panel.tsx";
import { headline } from "./headline.ts";
import { PODIUM, stepsOf } from "./podium.ts";
import { outcomeShow, useSuspense } from "./reveal.ts";
import { MatchTally } from "./own_tally.tsx";
import type { Presence } from "../session/presence.ts";
import { Readiness } from "../lobby/readiness.tsx";
import { describeForfeit, figureOf } from "./rivals.tsx";
import { t } from "../../../core/language.ts";
import { isGentle } from "../../../../game/room/gentle.ts";

const TALLY_SHOWN = 8;

type Props = { presence: Presence; match: Match };

export function MatchResult({ presence, match, onDismiss }: Props & { onDismiss(): void }): JSX.Element {
  const { room, me } = presence;
  const played = entrantOf(match, me.id) !== undefined;
  const { settings } = room;
  const isRepeat = isRematch(settings, match);
  const isHeld = useSuspense(presence, outcomeShow(match));
  if (isHeld && isRepeat) {
    return (
      <Panel key="held" title={t.watchScreen}>
        <Icon name="trophy" />
      </Panel>
    );
  }
  return (
    <Panel
      title={headline(match, me.id)}
      outcome={played ? outcomeFor(me.id, match.verdict!) : "drawn"}
    >
      <Podium presence={presence} match={match} />
      <MatchTally presence={presence} match={match} />
      {!isRepeat && <p class="note">{t.comingUp(describeSettings(settings))}</p>}
      <Readiness presence={presence} label={isRepeat ? t.readyForRematch : t.ready} />
      <Button look="quiet" icon="people" onClick={onDismiss}>{t.backToLobby}</Button>
    </Panel>
  );
}

/** Whether the next match is the same game as this one. */
export function isRematch(settings: Settings, { mode, rounds }: Match): boolean {
  // A marked player's board is not the one that the settings name.
  const { setup } = (rounds.find((round) => !isGentle(round)) ?? rounds[0]).spec;
  return settings.mode === mode && setupKey(setupOf(settings)) === setupKey(setup);
}

function Podium({ presence, match }: Props): JSX.Element {
  const rows = standings(match);
  const field = rows.filter(({ place }) => place > PODIUM);
  const you = presence.me.id;
  const called = ({ entrant }: Standing): string => entrant.id === you ? t.you : nameOf(entrant);
  const tally = presence.room.members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  const resultOf = (row: Standing): string =>
    row.entrant.forfeited ? describeForfeit(row.entrant) : figureOf(presence.session.kind, match, row);
  const leaver = match.verdict!.why === "forfeit" && !isCooperative(match) &&
    match.entrants.find(({ forfeited }) => forfeited);
  return (
    <>
      {leaver && <p class="muted">{(leaver.removed ? t.wasRemoved : t.forfeited)(nameOf(leaver))}</p>}
      {match.verdict!.why === "time" && !isCooperative(match) && <p class="muted">{t.timeRanOut}</p>}
      <ol class="podium" aria-label={t.standings}>
        {stepsOf(rows).map(([row, ...equals]) => (
          <li key={row.entrant.id} class={`step step-${row.place} ${equals.length > 0 ? "joint" : ""}`}>
            {equals.length === 0
              ? (
                <>
                  <Avatar who={row.entrant} />
                  <bdi class="name">{called(row)}</bdi>
                </>
              )
              : (
                <ul class="equals" tabIndex={0} aria-label={t.placeOf(row.place, rows.length)}>
                  {[row, ...equals].map((each) => (
                    <li key={each.entrant.id}>
                      <Avatar who={each.entrant} />
                      <bdi class="name">{called(each)}</bdi>
                    </li>
                  ))}
                </ul>
              )}
            <span class="block">
              <b>{row.place}</b> <small>{resultOf(row)}</small>
            </span>
          </li>
        ))}
      </ol>
      {field.length > 0 && (
        <ol class="field" start={field[0].place} tabIndex={0} aria-label={t.standings}>
          {field.map((row) => (
            <li
              key={row.entrant.id}
              class={row.entrant.id === you ? "own" : ""}
              ref={row.entrant.id === you ? scrollToOwn : undefined}
            >
              <span class="rank">{row.place}</span>
              <bdi class="name">{called(row)}</bdi>
              <span>{resultOf(row)}</span>
            </li>
          ))}
        </ol>
      )}
      {tally.length > 0 && (
        <p class="tally">
          <span>
            <Icon name="trophy" /> {t.tally}
          </span>
          {tally.slice(0, TALLY_SHOWN).map((member) => (
            <span key={member.id} class="chip">
              <bdi>{nameOf(member)}</bdi> <b>×{member.wins}</b>
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function scrollToOwn(row: HTMLElement | null): void {
  if (row) row.parentElement!.scrollTop = row.offsetTop - row.offsetHeight;
}
