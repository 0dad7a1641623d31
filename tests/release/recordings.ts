// The conversations recorded from the release's server, and the protocol that they show.
import { Vocabulary } from "./vocabulary.ts";

export const RECORDINGS = new URL("../fixtures/release/protocol-1/", import.meta.url);

/** Each line is `{ who, sent }` or `{ who, heard }`. */
export function readRecording(name) {
  const text = Deno.readTextFileSync(new URL(name, RECORDINGS));
  return text.trim().split("\n").map((line) => JSON.parse(line));
}

export function protocolOf(lines) {
  const learn = (direction) => new Vocabulary(lines.flatMap((line) => line[direction] ?? []));
  return { sent: learn("sent"), heard: learn("heard") };
}

export function releasedProtocol() {
  return protocolOf([...Deno.readDirSync(RECORDINGS)].flatMap(({ name }) => readRecording(name)));
}
