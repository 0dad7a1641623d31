// Stands in for a game that another tab has opened since.
import type { JSX } from "preact";
import { goToMenu } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/language.ts";

/** `kept` is the game as the other tab has left it, and undefined once it has ended there. */
type Props<T> = { title?: string; kept: T | undefined; onContinue(kept: T): void };

export function MovedAway<T>({ title = t.gameMoved, kept, onContinue }: Props<T>): JSX.Element {
  return (
    <Message title={title} text={kept ? t.gameMovedHelp : t.gameEndedElsewhere}>
      {kept && <Button look="primary" onClick={() => onContinue(kept)}>{t.continueHere}</Button>}
      <Button look={kept ? "plain" : "primary"} onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
