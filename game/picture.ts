// How a picture for the sliding puzzle is named in settings, saves and messages.
import * as v from "valibot";

/** `scene:` is built in, `host:` a file in the host's folder, `room:` the owner's photo, `own:` this device's. */
export const PictureSchema = v.pipe(v.string(), v.maxLength(300), v.regex(/^(scene|host|room|own):./));

export const SCENES = ["koi_pond", "lantern_canal", "panda_garden", "crane_valley"] as const;
export type Scene = typeof SCENES[number];
export const DEFAULT_PICTURE = `scene:${SCENES[0]}`;
