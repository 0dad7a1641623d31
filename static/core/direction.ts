// Which way a player's text runs, so that its punctuation and numbers lie at the right end.

/** Hebrew, Arabic with Uyghur and Persian, and the smaller scripts that are written from the right. */
const FROM_THE_RIGHT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g;

/** As `dir="auto"` has it: the first letter decides, and what is isolated doesn't count. */
export function directionOf(text: string): "ltr" | "rtl" {
  const outer = text.replace(ISOLATED, "");
  if (outer !== text) return directionOf(outer);
  return FROM_THE_RIGHT.test(/[\p{L}\u200e\u200f]/u.exec(text)?.[0] ?? "") ? "rtl" : "ltr";
}

/** What `<bdi>` does, for a text that is joined to others. One with nothing from the right stays as it is. */
export function isolate(text: string): string {
  return FROM_THE_RIGHT.test(text) ? `\u2068${text}\u2069` : text;
}

/** For a sentence that is stored or only read out, and so has no use for the marks. */
export function unisolated(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}
