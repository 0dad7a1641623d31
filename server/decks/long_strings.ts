// Takes the long strings out of a JSON file. Decoded and parsed in one go, a file of photos takes seven times its size.
import { Buffer } from "node:buffer";

/** Bytes. No name or face is so long, even with every character escaped. */
const LONG = 8192;
/** A stand-in is too long for a name or a face too, so that it is refused wherever its string would be. */
const STAND_IN = 1000;
const STEP = 65_536;
const [QUOTE, BACKSLASH] = Buffer.from('"\\');

/** `long` has each string as it is in the file, quotes included, under what stands for it in `text`. */
export type Outline = { text: string; long: Map<string, Uint8Array> };

/** Null if more than `most` bytes would be left. */
export function* outlineOf(file: Uint8Array, most: number): Generator<void, Outline | null> {
  const [pieces, long]: [Uint8Array[], Outline["long"]] = [[], new Map()];
  let [at, opened, copied, left] = [0, -1, 0, file.length];
  function step(): void {
    for (const end = Math.min(at + STEP, file.length); at < end; at++) {
      if (file[at] === BACKSLASH) at++;
      else if (file[at] === QUOTE && opened < 0) opened = at;
      else if (file[at] === QUOTE) {
        if (at - opened > LONG) lift();
        opened = -1;
      }
    }
  }
  function lift(): void {
    const standIn = String(long.size).padStart(STAND_IN, "@");
    long.set(standIn, file.subarray(opened, at + 1));
    pieces.push(file.subarray(copied, opened + 1), Buffer.from(standIn));
    left -= at - opened;
    copied = at;
  }
  while (at < file.length) yield step();
  if (left > most) return null;
  return { text: new TextDecoder().decode(Buffer.concat([...pieces, file.subarray(copied)])), long };
}
