// Reads the lines such as `#separator:tab` and `sep=;` with which Anki and Excel describe the list below them.
import { DELIMITERS, type Separator } from "./separators.ts";

export type Preamble = {
  /** How many lines it takes. */
  length: number;
  separator?: Separator;
  /** Whether cells hold markup. */
  html: boolean;
  /** Columns, from 0, that hold a note's type, deck, tags or id. */
  notFaces: number[];
};

const DIRECTIVE =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):|(sep)=(?=.$))(.*)$/i;
const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
/** Accented letters are named by their letter and mark, as in `&eacute;`. */
const ACCENTS: Record<string, string> = {
  grave: "\u0300",
  acute: "\u0301",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  ring: "\u030a",
  cedil: "\u0327",
};

export function readPreamble(lines: string[]): Preamble {
  const preamble: Preamble = { length: 0, html: false, notFaces: [] };
  for (let found; (found = DIRECTIVE.exec(lines[preamble.length] ?? "")); preamble.length++) {
    const key = (found[1] ?? found[2]).toLowerCase();
    // A spreadsheet pads these lines to the width of the rest.
    const given = found[3].replace(/([^,;\t])[,;\t]{1,200}$/, "$1");
    const value = given.trim().toLowerCase();
    if (key === "html") preamble.html = value === "true";
    else if (key.endsWith(" column")) preamble.notFaces.push(Number(value) - 1);
    else if (key.startsWith("sep")) {
      preamble.separator = (Object.keys(DELIMITERS) as (keyof typeof DELIMITERS)[])
        .find((name) => name === value.replace("pipe", "bar") || DELIMITERS[name] === given[0]);
    }
  }
  return preamble;
}

/** The text that Anki would show for a field. Sounds are marked whether or not the export has markup. */
export function plainText(field: string, html: boolean): string {
  const silent = field.replace(/\[sound:[^[\]]*\]/g, "");
  if (!html) return silent;
  return silent.replace(/<\/?(br|div|p|li|tr|td)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?\w+);/g, (whole, name: string) => {
      const code = name[0] === "#" ? Number(name.replace("#", "0")) : NaN;
      if (code <= 0x10ffff) return String.fromCodePoint(code);
      const known = (table: Record<string, string>, key: string): boolean => typeof table[key] === "string";
      if (known(NAMED, name)) return NAMED[name];
      return known(ACCENTS, name.slice(1)) ? name[0] + ACCENTS[name.slice(1)] : whole;
    });
}
