// Decks to choose from: one's own, the host's and the ready ones, each with a sample pair.
import type { JSX } from "preact";
import type { Face, ListedDeck, Origin } from "../../../game/decks/deck.ts";
import { deckName } from "./known_decks.ts";
import { FaceContent } from "./face_picture.tsx";
import { t } from "../../core/language.ts";

const GROUPS: Origin[] = ["own", "host", "other", "ready"];
/** A sample with more letters than this is set smaller, so that most words show whole. */
const SHORT_WORD = 5;

type Props = { decks: ListedDeck[]; onPick(deck: ListedDeck): void };

export function DeckGroups({ decks, onPick }: Props): JSX.Element {
  return (
    <>
      {GROUPS.map((group) => (
        <Group
          key={group}
          title={t.deckGroups[group]}
          decks={decks.filter(({ origin }) => origin === group)}
          onPick={onPick}
        />
      ))}
    </>
  );
}

function Group({ title, decks, onPick }: Props & { title: string }): JSX.Element | null {
  if (decks.length === 0) return null;
  return (
    <section class="stack deck-group">
      <h2>{title}</h2>
      <ul>
        {decks.map((deck) => (
          <li key={deck.id}>
            <button type="button" class="deck-entry" onClick={() => onPick(deck)}>
              <span class="deck-sample" aria-hidden="true">
                <Sample face={deck.sample.front} side="front" />
                <Sample
                  face={deck.sample.back ?? deck.sample.front}
                  side={deck.sample.back ? "back" : "front"}
                />
              </span>
              <span class="who">
                <b dir="auto">{deckName(deck)}</b> <small>{t.cardsN(deck.size)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Sample({ face, side }: { face: Face; side: "front" | "back" }): JSX.Element {
  const isLong = "text" in face && face.text.length > SHORT_WORD;
  return (
    <span class={`deck-tile ${side} ${isLong ? "long" : ""}`}>
      <FaceContent face={face} />
    </span>
  );
}
