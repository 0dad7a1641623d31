// The player's kept layouts as pictures to choose from.
import type { JSX } from "preact";
import type { KeptLayout } from "../../../game/editor/layouts.ts";
import { IconButton } from "../../ui/button.tsx";
import { isPortrait } from "../../ui/media.ts";
import { keptLayouts } from "./kept_layouts.ts";
import { LayoutPicture } from "./layout_picture.tsx";
import { t } from "../../core/language.ts";

type Props = { onPick(kept: KeptLayout): void; onRemove?(kept: { id: string; name: string }): void };

export function LayoutList({ onPick, onRemove }: Props): JSX.Element {
  return (
    <div class="layout-list">
      {keptLayouts().map((kept) => (
        <div key={kept.id}>
          <button type="button" onClick={() => onPick(kept)}>
            <LayoutPicture layout={kept.layout} turned={isPortrait()} />
            <b class="name">
              <bdi>{kept.name}</bdi>
            </b>
          </button>
          {onRemove && (
            <IconButton
              icon="bin"
              label={t.removeName(kept.name)}
              onClick={() => onRemove(kept)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
