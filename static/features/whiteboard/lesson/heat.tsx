// What the seated class reads in a heat: over each zone its latest word and who is next, and afterwards all its words.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Card, facesOf, SIDES } from "../../../../game/decks/deck.ts";
import type { Entrant } from "../../../../game/room/match.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { cardsLeft, handOn } from "../../../../game/whiteboard/shown_words.ts";
import { afterHeat, calledTo } from "../../../../game/whiteboard/turns.ts";
import { t } from "../../../core/language.ts";
import { Icon } from "../../../ui/icon.tsx";
import { FaceContent } from "../../decks/face_picture.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { colourOf } from "../../series/teams.ts";
import { emsOf, Large } from "./large.tsx";
import { type InLesson, namesIn } from "./relay.ts";
import type { Matched } from "./speaking.ts";

/** An entrant's colour is their zone's number, from 0, and stays when they have given the zone up. */
function entrantAt({ room }: Presence, index: number): Entrant | undefined {
  return room.match!.entrants.filter(({ colour }) => colour === index).pop();
}

function colouring(presence: Presence, entrant?: Entrant): JSX.CSSProperties | undefined {
  return entrant && { "--player": colourOf(seriesIn(presence), entrant, entrant.effort!.team) };
}

type Props = InLesson & { matched: ReadonlySignal<Record<number, Matched | undefined>> };

export function MatchedWords({ presence, lesson: { turns }, matched }: Props): JSX.Element {
  const match = liveMatch(presence.room);
  const next = calledTo(match ? afterHeat(turns, namesIn(match)) : turns);
  return (
    <ol class="lesson-columns lesson-words" aria-label={t.lessonMatched}>
      {next.map((runner, index) => {
        const entrant = entrantAt(presence, index);
        const word = matched.value[index + 1];
        return (
          <li key={index} style={colouring(presence, entrant)}>
            {word
              ? (
                <div class="lesson-word" key={JSON.stringify(word.card)}>
                  {SIDES.map((side) => {
                    const face = word.kept === side ? { text: "?" } : word.card[side];
                    return face && <Large key={`${side}/${word.kept === side}`} class={side} face={face} />;
                  })}
                </div>
              )
              : (
                <div class="lesson-word">
                  {entrant && <Large class="player" face={{ text: entrant.name }} />}
                </div>
              )}
            {runner && (
              <p class="lesson-next" style={{ "--ems": emsOf(runner.name) }}>
                <span>{t.lessonNext}</span> <bdi>{runner.name}</bdi>
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Each board's cards with their backs, also those that a pupil who was stuck didn't find. */
export function Recap({ presence, zones }: InRoom & { zones: number }): JSX.Element {
  return (
    <div class="lesson-places lesson-recap">
      {Array.from({ length: zones }, (_, index) => {
        const entrant = entrantAt(presence, index);
        if (!entrant) return <div key={index} />;
        const round = presence.room.match!.rounds[entrant.board];
        const left = cardsLeft(round);
        return (
          <ul key={index} style={colouring(presence, entrant)}>
            {handOn(round)?.cards.map((card) => (
              <li key={card.index} style={{ "--ems": emsOfRow(card) }}>
                {left.includes(card) ? <span class="icon" /> : <Icon name="check" />}
                <FaceContent face={card.front} />
                {card.back && <FaceContent face={card.back} />}
              </li>
            ))}
          </ul>
        );
      })}
    </div>
  );
}

/** A picture is about as wide as a Chinese character. */
function emsOfRow(card: Card): number {
  return facesOf(card).reduce((sum, face) => sum + ("text" in face ? emsOf(face.text) : 1), 0);
}
