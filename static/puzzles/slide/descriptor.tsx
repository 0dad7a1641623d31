// The picture puzzle's parts of the page.
import type { SlideSetup } from "../../../game/slide/puzzle.ts";
import type { PuzzleDescriptor } from "../../board/descriptor.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { lateComponent } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";
import { Adviser } from "./adviser.ts";
import { usePictureAids } from "./aids.tsx";
import { SlideHelp } from "./help.tsx";
import { SizeField } from "./setup_fields.tsx";
import { t } from "../../core/language.ts";

function describeSetup({ size }: SlideSetup): string {
  return `${t.sizes[size]} ${size}×${size}`;
}

export const slideDescriptor: PuzzleDescriptor<"slide"> = {
  name: () => t.picturePuzzle,
  Help: SlideHelp,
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
