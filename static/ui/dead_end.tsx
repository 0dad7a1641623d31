// A screen that says why there is nothing to show, and leads back to the menu.
import type { JSX } from "preact";
import { t } from "../core/language.ts";
import { goToMenu } from "../core/navigation/history.ts";
import { Button } from "./button.tsx";
import { Message } from "./page.tsx";

export function DeadEnd(
  { title, text, onLeave }: { title: string; text?: string; onLeave?(): void },
): JSX.Element {
  return (
    <Message title={title} text={text}>
      <Button look="primary" onClick={() => (goToMenu(), onLeave?.())}>{t.menu}</Button>
    </Message>
  );
}

/** `part` is what is wrong in the address. */
export function BrokenLink({ part }: { part: string }): JSX.Element {
  return <DeadEnd title={t.brokenLink} text={t.brokenLinkHelp(part.slice(0, 60))} />;
}
