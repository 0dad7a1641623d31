// Opens the editor on a new deck, or on the one with an id.
import type { JSX } from "preact";
import { WithDeck } from "../with_deck.tsx";
import { Editor } from "./editor.tsx";

export function EditorScreen({ id }: { id: string | null }): JSX.Element {
  return id === null ? <Editor /> : <WithDeck id={id} show={(deck) => <Editor deck={deck} />} />;
}
