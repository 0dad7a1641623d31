// Asks a player before they leave a room in which they have something to lose, by its button, Back or a link.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { goToMenu, guardLeaving, replaceWith } from "../../core/navigation/history.ts";
import { MENU, type Route } from "../../core/navigation/routes.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { t } from "../../core/language.ts";

/** `question` is to be put on the page. It goes away by itself once nothing is at stake. */
export function useLeaving(
  isAtStake: boolean,
  title: string,
  text: string,
): { leave(): void; question: JSX.Element | null } {
  const [leavingFor, setLeavingFor] = useState<Route | null>(null);
  useLayoutEffect(() => isAtStake ? guardLeaving(setLeavingFor) : setLeavingFor(null), [isAtStake]);
  return {
    leave: () => isAtStake ? setLeavingFor(MENU) : goToMenu(),
    question: leavingFor && (
      <Confirm
        title={title}
        text={text}
        action={t.leave}
        onConfirm={() => replaceWith(leavingFor)}
        onClose={() => setLeavingFor(null)}
      />
    ),
  };
}
