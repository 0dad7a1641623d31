// Lets a room's owner set the room to one of their kept layouts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LinkSetup } from "../../../game/link/levels.ts";
import type { SetupProps } from "../../board/descriptor.ts";
import { Button } from "../../ui/button.tsx";
import { type KeptLayout, keptLayouts } from "./kept_layouts.ts";
import { LayoutList } from "./layout_list.tsx";
import { t } from "../../core/language.ts";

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
