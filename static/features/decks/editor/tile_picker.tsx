// Lets the person pick from the built-in tiles: one for a face, or many for new cards.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../../game/decks/deck.ts";
import { TILE_NAMES, type TileTheme } from "../../../../game/decks/tiles.ts";
import { svgUrl } from "../../../core/built_in.ts";
import { language, t } from "../../../core/language.ts";
import { loadFaces } from "../../../puzzles/link/themes.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice, ChoiceGroup, Switch } from "../../../ui/choice.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useLoaded } from "../../../ui/hooks.ts";

type GridProps = { picked?: Map<string, string>; onPick(tile: string, name: string): void };

export function TileGrid({ picked, onPick }: GridProps): JSX.Element {
  const [wanted, setWanted] = useState<TileTheme>("animals");
  const loaded = useLoaded(async () => ({ theme: wanted, faces: await loadFaces(wanted) }), [wanted]);
  return (
    <>
      <ChoiceGroup legend={t.builtInTiles} layout="row">
        {(Object.keys(TILE_NAMES) as TileTheme[]).map((theme) => (
          <Choice
            key={theme}
            group="tile-theme"
            checked={theme === wanted}
            onPick={() => setWanted(theme)}
          >
            {t.themes[theme]}
          </Choice>
        ))}
      </ChoiceGroup>
      {loaded?.faces === null && <p class="problem" role="alert">{t.refusals["no-host"]}</p>}
      <div class="tile-grid">
        {loaded?.faces?.map(({ svg, names }, index) => {
          const tile = `${loaded.theme}/${TILE_NAMES[loaded.theme][index]}`;
          const name = names[language.value];
          return (
            <button
              key={tile}
              type="button"
              title={name}
              aria-pressed={picked?.has(tile)}
              onClick={() => onPick(tile, name)}
            >
              <img src={svgUrl(svg)} alt={name} />
            </button>
          );
        })}
      </div>
    </>
  );
}

export function TilesDialog(
  { onCards, onClose }: { onCards(cards: Card[]): void; onClose(): void },
): JSX.Element {
  const [picked, setPicked] = useState(new Map<string, string>());
  const [named, setNamed] = useState(false);
  function toggle(tile: string, name: string): void {
    const next = new Map(picked);
    if (!next.delete(tile)) next.set(tile, name);
    setPicked(next);
  }
  const add = (): void =>
    onCards([...picked].map(([tile, text]) => ({ front: { tile }, back: named ? { text } : undefined })));
  return (
    <Dialog title={t.addTiles} onClose={onClose}>
      <TileGrid picked={picked} onPick={toggle} />
      <Switch label={t.nameOnBack} on={named} onChange={setNamed} />
      <Button look="primary" icon="plus" disabled={picked.size === 0} onClick={add}>
        {t.addCardsN(picked.size)}
      </Button>
    </Dialog>
  );
}
