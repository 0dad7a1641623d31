// The picture puzzle's parts of the page.
import type { JSX } from "preact";
import { SIZES, type SlideSetup } from "../../../game/slide/puzzle.ts";
import type { PuzzleDescriptor, SetupProps } from "../../board/descriptor.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { lateComponent } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";
import { Adviser } from "./adviser.ts";
import { usePictureAids } from "./aids.tsx";
import { t } from "../../core/language.ts";

function describeSetup({ size }: SlideSetup): string {
  return `${t.sizes[size]} ${size}×${size}`;
}

export const slideDescriptor: PuzzleDescriptor<"slide"> = {
  name: () => t.picturePuzzle,
  Help: () => <p>{t.slideRule}</p>,
  describeMode: () => ({
    icon: "picture",
    name: t.pictureRace,
    label: t.picture,
    rule: t.slideRaceRule,
    seriesRule: t.seriesRaceRule,
  }),

  board: {
    viewFor: () => EXTRAS.exports.SlideView,
    download: async () => await EXTRAS.load() !== null,
    useAids: usePictureAids,
  },

  setups: {
    describe: describeSetup,
    describeTable: (setup) => ({
      name: `${t.picturePuzzle} · ${describeSetup(setup)}`,
      tab: `${setup.size}×${setup.size}`,
    }),
    Fields: SizeField,
  },

  figures: {
    scoreLabel: () => t.steps,
    describeScore: (steps) => t.stepsN(steps),
    describeProgress: ({ left, steps }) => left === 0 ? t.stepsN(steps) : t.distanceN(left),
  },

  solo: {
    chosenSetup: {
      get: () => ({ puzzle: "slide", size: preferences.value.size }),
      set: ({ size }) => preferences.change({ size }),
    },
    nextSetup: () => null,
    pausesOnBlur: true,
    wonTitle: () => t.solved,
    Remark: lateComponent(EXTRAS, (p) => p.ShortestWay),
  },

  demo: {
    show: 160,
    rest: 160,
    pointsAt: (action) => action.do === "slide" ? [action.piece] : [],
    createPlayer() {
      const adviser = new Adviser();
      return async ({ tiles }) => ({ do: "slide", piece: await adviser.nextPiece(tiles) });
    },
  },
};

function SizeField({ setup, onChange }: SetupProps<SlideSetup>): JSX.Element {
  return (
    <ChoiceGroup legend={t.size} layout="row">
      {SIZES.map((size) => (
        <Choice
          key={size}
          group="size"
          checked={setup.size === size}
          onPick={() => onChange({ size })}
        >
          <b>{t.sizes[size]}</b>
          <small>{size}×{size}</small>
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
