// Shows the layout that a room is set to, in place of the choice of level and shape.
import type { JSX } from "preact";
import type { LinkSetup } from "../../../game/link/levels.ts";
import { expectSource } from "../../../game/link/source.ts";
import type { SetupProps } from "../../board/descriptor.ts";
import { Button } from "../../ui/button.tsx";
import { isTurned } from "../link/gravity_icon.tsx";
import { LayoutPicture } from "./layout_picture.tsx";
import { t } from "../../core/language.ts";

export function LayoutField({ setup, onChange }: SetupProps<LinkSetup>): JSX.Element {
  return (
    <div class="stack" role="group" aria-label={t.ownLayout}>
      <LayoutPicture layout={expectSource("layout", setup).layout} turned={isTurned(setup)} />
      <Button onClick={() => onChange({ layout: null })}>{t.dropLayout}</Button>
    </div>
  );
}
