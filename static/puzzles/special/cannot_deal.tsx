// The screen for a link whose layout can't be dealt: the cause, and where on the layout it lies.
import type { JSX } from "preact";
import type { LinkSetup } from "../../../game/link/levels.ts";
import { expectSource } from "../../../game/link/source.ts";
import { type LayoutFault, readLayout } from "../../../game/link/special/layout.ts";
import { explainLayout } from "../../../game/link/special/refusal.ts";
import { goToMenu, replaceWith } from "../../core/navigation/history.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { LayoutPicture } from "./layout_picture.tsx";
import { t } from "../../core/language.ts";

export function describeFault(fault: LayoutFault): string {
  return fault.gaveUp ? t.searchGaveUp : t.layoutFaults[fault.cause](fault);
}

export function CannotDeal({ setup }: { setup: LinkSetup }): JSX.Element {
  const { layout } = expectSource("layout", setup);
  const fault = explainLayout(layout, setup.gravity)!;
  return (
    <Message title={t.cannotDeal} text={describeFault(fault)}>
      <LayoutPicture layout={layout} blamed={fault.cells} />
      {!("cause" in readLayout(layout)) && (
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
