// The choice of a layout for a room: the one that it is set to, and those that its owner has kept.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LinkSetup } from "../../../game/link/levels.ts";
import { expectSource } from "../../../game/link/source.ts";
import type { KeptLayout } from "../../../game/editor/layouts.ts";
import type { SetupProps } from "../../board/descriptor.ts";
import { Button } from "../../ui/button.tsx";
import { isTurned } from "../link/gravity_icon.tsx";
import { keptLayouts } from "./kept_layouts.ts";
import { LayoutList } from "./layout_list.tsx";
import { LayoutPicture } from "./layout_picture.tsx";
import { t } from "../../core/language.ts";

/** Stands in place of the choice of level and shape. */
export function LayoutField({ setup, onChange }: SetupProps<LinkSetup>): JSX.Element {
  return (
    <div class="stack" role="group" aria-label={t.ownLayout}>
      <LayoutPicture layout={expectSource("layout", setup).layout} turned={isTurned(setup)} />
      <Button onClick={() => onChange({ layout: null })}>{t.dropLayout}</Button>
    </div>
  );
}

export function LayoutChoice({ onChange }: SetupProps<LinkSetup>): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (keptLayouts().length === 0) return null;

  function pick({ layout, kinds, gravity }: KeptLayout): void {
    setOpen(false);
    onChange({ layout, kinds, gravity });
  }
  return (
    <>
      <Button icon={isOpen ? "close" : "edit"} onClick={() => setOpen(!isOpen)}>{t.myLayouts}</Button>
      {isOpen && <LayoutList onPick={pick} />}
    </>
  );
}
