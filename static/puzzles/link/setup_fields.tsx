// The choices of level, shape and gravity, for a quick game and for a room alike.
import type { JSX } from "preact";
import { cellAt } from "../../../game/grid.ts";
import { parseShape } from "../../../game/link/board.ts";
import { GRAVITIES } from "../../../game/link/gravity.ts";
import { LEVELS, type LinkSetup, TIERS } from "../../../game/link/levels.ts";
import { drawShape, type Shape, SHAPES } from "../../../game/link/shapes.ts";
import type { SetupProps } from "../../board/descriptor.ts";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { GravityIcon, gravityName, isTurned } from "./gravity_icon.tsx";
import { t } from "./wording/mod.ts";

export function LinkSetupFields({ setup, onChange, shared }: SetupProps<LinkSetup>): JSX.Element {
  const turned = isTurned(setup);
  return (
    <>
      {!setup.deck && !setup.layout && <SizeFields setup={setup} onChange={onChange} />}
      {!shared && (
        <ChoiceGroup
          legend={t.gravity}
          current={gravityName({ gravity: setup.gravity, turned })}
          layout="icons"
        >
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
      )}
    </>
  );
}

/** A deck or a layout brings its own size and shape. */
function SizeFields({ setup, onChange }: SetupProps<LinkSetup>): JSX.Element {
  return (
    <>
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
    </>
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
