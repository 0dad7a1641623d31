// The player's choices on this device. One that can't be read falls back by itself, without the others.
import * as v from "valibot";
import { levelSetup, LinkSetupSchema } from "../../../game/link/levels.ts";
import { DEFAULT_PICTURE, PictureSchema } from "../../../game/pictures/picture.ts";
import { SIZES } from "../../../game/slide/puzzle.ts";
import { THEMES } from "../../art/tiles/face.ts";
import { LANGUAGES } from "../language.ts";
import { Stored } from "./stored.ts";

export const LOOKS = ["auto", "light", "dark"] as const;

const PreferencesSchema = v.object({
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  look: v.fallback(v.picklist(LOOKS), "auto"),
  theme: v.fallback(v.picklist(THEMES), "animals"),
  music: v.fallback(v.boolean(), true),
  effects: v.fallback(v.boolean(), true),
  vibration: v.fallback(v.boolean(), true),
  /** The name that version 1.0.0 stored. It becomes that of the browser's first player. */
  name: v.fallback(v.nullable(v.string()), null),
  quick: v.fallback(LinkSetupSchema, levelSetup(1)),
  size: v.fallback(v.picklist(SIZES), 3),
  picture: v.fallback(PictureSchema, DEFAULT_PICTURE),
  numbers: v.fallback(v.boolean(), false),
  taught: v.fallback(v.boolean(), false),
  browserHintSeen: v.fallback(v.boolean(), false),
});

export const preferences = new Stored("preferences", PreferencesSchema, v.parse(PreferencesSchema, {}));
