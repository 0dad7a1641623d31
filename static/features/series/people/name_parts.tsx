// What the owner's sheets and a player's own name share: a team's tag, and the field for a name.
import type { JSX } from "preact";
import { NameForm } from "../../../ui/text_form.tsx";

export function TeamTag({ name, colour }: { name: string; colour: string }): JSX.Element {
  return <bdi class="tag team-tag name" style={{ "--team": colour }}>{name}</bdi>;
}

export function FocusedNameForm(props: Parameters<typeof NameForm>[0]): JSX.Element {
  return (
    <div class="stack" ref={selectField}>
      <NameForm {...props} />
    </div>
  );
}

function selectField(box: HTMLElement | null): void {
  box?.querySelector("input")?.focus();
  box?.querySelector("input")?.select();
}
