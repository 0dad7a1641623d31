// A name or a card's face, as large as a zone's column allows.
import type { JSX } from "preact";
import type { Face } from "../../../../game/decks/deck.ts";
import { EAST_ASIAN } from "../../../../game/lists/kinds.ts";
import { FaceContent } from "../../decks/face_picture.tsx";

/** The width of a bold Latin letter, in ems, with some to spare. */
const LETTER = 0.64;
/** A text that is wider than this many ems takes two lines. */
const LONGEST_LINE = 8;

export function Large({ face, class: look }: { face: Face; class: string }): JSX.Element {
  return (
    <p class={`large ${look}`} style={"text" in face ? fit(face.text) : undefined}>
      <FaceContent face={face} />
    </p>
  );
}

function fit(text: string): Record<string, number> {
  const whole = widthOf(text);
  const unbroken = Math.max(...text.split(/[-\s\p{sc=Han}]/u).map(widthOf));
  const ems = whole > LONGEST_LINE ? Math.min(whole, Math.max(unbroken, whole * 0.6)) : whole;
  return { "--ems": ems, "--lines": ems < whole ? 2 : 1 };
}

/** In ems, and a little too much. */
export function widthOf(text: string): number {
  return [...text].reduce((sum, character) => sum + (EAST_ASIAN.test(character) ? 1 : LETTER), 0);
}
