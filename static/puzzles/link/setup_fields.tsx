// The choice of a level and a style of board, with every shape and gravity behind it, for solo play and rooms alike.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cellAt } from "../../../game/core/grid.ts";
import { parseShape } from "../../../game/link/board.ts";
import { GRAVITIES } from "../../../game/link/gravity.ts";
import { LEVELS, type LinkSetup, TIERS } from "../../../game/link/levels.ts";
import { drawShape, type Shape, SHAPES } from "../../../game/link/shapes.ts";
import { sourceOf } from "../../../game/link/source.ts";
import type { SetupProps } from "../../board/descriptor.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { Icon } from "../../ui/icon.tsx";
import { GravityIcon, gravityName, isTurned } from "./gravity_icon.tsx";
import { type BoardStyle, isSame, presetsFor, surprisesAfter } from "./presets.ts";
import { t } from "../../core/language.ts";

type Props = SetupProps<LinkSetup>;

export function LinkSetupFields({ setup, onChange, shared }: Props): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const free = { shape: sourceOf(setup).is === "level", gravity: !shared };
  if (!free.shape && !free.gravity) return null;
  const present: BoardStyle = {
    shape: free.shape ? setup.shape : "full",
    gravity: free.gravity ? setup.gravity : "none",
  };
  const turned = isTurned({ ...setup, shape: "full" });
  const presets = presetsFor(free, turned);
  const pick = ({ shape, gravity }: BoardStyle): void =>
    onChange(free.shape ? { shape, gravity } : { gravity });

  function surprise(): void {
    const surprises = surprisesAfter(present, free);
    pick(surprises[Math.floor(Math.random() * surprises.length)]);
  }

  return (
    <>
      {free.shape && <LevelField setup={setup} onChange={onChange} />}
      <ChoiceGroup legend={t.boardStyle} current={describeStyle(present, isTurned(setup))} layout="row">
        {presets.map((preset) => (
          <Choice
            key={preset.name}
            group="preset"
            checked={isSame(preset, present)}
            onPick={() => pick(preset)}
          >
            <span class="preset-icon">
              {preset.gravity === "none"
                ? <ShapeIcon shape={preset.shape} level={1} />
                : <GravityIcon gravity={preset.gravity} turned={turned} />}
            </span>
            <small>{t.boardPresets[preset.name]}</small>
          </Choice>
        ))}
      </ChoiceGroup>
      <div class="button-grid">
        <Button icon="shuffle" onClick={surprise}>{t.surpriseMe}</Button>
        <button
          type="button"
          class="button quiet"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          <Icon name={showsAll ? "close" : "settings"} />
          {t.allBoardChoices}
        </button>
      </div>
      {showsAll && free.shape && <ShapeField setup={setup} onChange={onChange} />}
      {showsAll && free.gravity && <GravityField setup={setup} onChange={onChange} />}
    </>
  );
}

function describeStyle({ shape, gravity }: BoardStyle, turned: boolean): string {
  return [
    shape !== "full" && t.shapes[shape],
    gravity !== "none" && t.gravityIs(gravityName({ gravity, turned })),
  ].filter(Boolean).join(" · ");
}

function GravityField({ setup, onChange }: Props): JSX.Element {
  const turned = isTurned(setup);
  return (
    <ChoiceGroup legend={t.gravity} current={gravityName({ gravity: setup.gravity, turned })} layout="icons">
      {GRAVITIES.map((gravity) => (
        <Choice
          key={gravity}
          group="gravity"
          label={gravityName({ gravity, turned })}
          checked={setup.gravity === gravity}
          onPick={() => onChange({ gravity })}
        >
          <GravityIcon gravity={gravity} turned={turned} />
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

function LevelField({ setup, onChange }: Props): JSX.Element {
  return (
    <ChoiceGroup legend={t.level} layout="levels">
      {TIERS.map((tier) => (
        <div class="tier" key={tier}>
          <span class="tier-name">{t.tiers[tier]}</span>
          {LEVELS.map(({ tier: its, cols, rows }, index) =>
            its === tier && (
              <Choice
                key={index}
                group="level"
                label={`${t.levelN(index + 1)}, ${t.tiers[tier]}, ${cols}×${rows}`}
                checked={setup.level === index + 1}
                onPick={() => onChange({ level: index + 1 })}
              >
                <b class="numeral">{index + 1}</b>
                <small>{cols}×{rows}</small>
              </Choice>
            )
          )}
        </div>
      ))}
    </ChoiceGroup>
  );
}

function ShapeField({ setup, onChange }: Props): JSX.Element {
  return (
    <ChoiceGroup legend={t.shape} current={t.shapes[setup.shape]} layout="icons">
      {SHAPES.map((shape) => (
        <Choice
          key={shape}
          group="shape"
          label={t.shapes[shape]}
          checked={setup.shape === shape}
          onPick={() => onChange(shape === "full" ? { shape } : { shape, gravity: "none" })}
        >
          <ShapeIcon shape={shape} level={setup.level} />
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

function ShapeIcon({ shape, level }: { shape: Shape; level: number }): JSX.Element {
  const board = parseShape(drawShape(shape, LEVELS[level - 1]));
  const path = board.cells.map((tile, index) => {
    const { row, col } = cellAt(board, index);
    return tile ? `M${col + 0.07} ${row + 0.07}h.86v.86h-.86z` : "";
  }).join("");
  return (
    <svg class="shape-icon" viewBox={`0 0 ${board.cols} ${board.rows}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
