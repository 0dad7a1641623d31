// The screen for a link whose layout can't be dealt: the cause, and where on the layout it lies.
import type { JSX } from "preact";
import { faultOf, type LinkSetup } from "../../../game/link/levels.ts";
import { readLayout } from "../../../game/link/special/layout.ts";
import { goToMenu, replaceWith } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { LayoutPicture } from "./layout_picture.tsx";
import { t } from "../../core/language.ts";

export function CannotDeal({ setup }: { setup: LinkSetup }): JSX.Element {
  const fault = faultOf(setup)!;
  return (
    <Message title={t.cannotDeal} text={t.layoutFaults[fault.cause](fault)}>
      <LayoutPicture layout={setup.layout!} blamed={fault.cells} />
      {!("cause" in readLayout(setup.layout!)) && (
        <Button
          icon="edit"
          onClick={() => replaceWith({ to: "editor", opening: setup })}
        >
          {t.openInEditor}
        </Button>
      )}
      <Button look="primary" onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
