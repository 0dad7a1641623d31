// The choice of listening, and the note for a device that can't follow it.
import type { JSX } from "preact";
import { type Languages, type Listen, LISTENS } from "../../../../game/decks/deck.ts";
import { voicesFor } from "../../../../game/decks/listening.ts";
import { languageName } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { hasVoice } from "../../../core/speech.ts";
import { Select } from "../../../ui/select.tsx";

/** `languages` are the deck's, once they are known. */
type Props = { languages?: Languages; listen?: Listen | null };

/** A signal's value: what to tell the player, or null if all can be heard. */
export function listeningProblem({ languages, listen }: Props): string | null {
  if (!languages || !listen) return null;
  const wanted = voicesFor(languages, listen);
  if (wanted.length === 0) return t.listenNoLanguage;
  const missing = wanted.filter((tag) => !hasVoice(tag));
  return missing.length > 0 ? `${t.noVoiceFor(missing.map(languageName))} ${t.listenShowsText}` : null;
}

export function ListeningNote(props: Props): JSX.Element | null {
  const problem = listeningProblem(props);
  return problem ? <p class="note" role="status">{problem}</p> : null;
}

/** It offers what the deck can speak, and is left out if that is nothing. */
export function ListenField(
  { languages, listen, onPick }: Props & { onPick(listen: Listen | null): void },
): JSX.Element | null {
  const offered = LISTENS.filter((each) => languages && voicesFor(languages, each).length > 0);
  if (offered.length === 0 && !listen) return null;
  function describe(each: Listen | null): string {
    if (!each || each === "tap") return t.listenWays[each ?? "off"];
    const [tag] = voicesFor(languages ?? {}, each);
    return tag ? `${t.listenWays[each]} · ${languageName(tag.split("-")[0])}` : t.listenWays[each];
  }
  return (
    <>
      <Select
        label={t.listening}
        look="listen-field"
        value={listen ?? null}
        options={[null, ...offered]}
        describe={describe}
        onPick={onPick}
      />
      <ListeningNote languages={languages} listen={listen} />
    </>
  );
}
