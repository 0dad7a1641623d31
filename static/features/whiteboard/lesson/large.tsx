// A name or a card's face, as large as a zone's column allows.
import type { JSX } from "preact";
import type { Face } from "../../../../game/decks/deck.ts";
import { SMALLEST_TEXT, widthOf } from "../../../../game/decks/fit.ts";
import { FaceContent } from "../../decks/face_picture.tsx";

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
  const whole = emsOf(text);
  const unbroken = Math.max(...text.split(/[-\s\p{sc=Han}]/u).map(emsOf));
  const ems = whole > LONGEST_LINE ? Math.min(whole, Math.max(unbroken, whole * 0.6)) : whole;
  return { "--ems": ems, "--lines": ems < whole ? 2 : 1 };
}

/** Bold letters are a little wider, for which the stylesheet leaves room. */
export function emsOf(text: string): number {
  return widthOf(text) / SMALLEST_TEXT;
}
