// What a team is called, and its colour.
import type { Persona } from "../../../game/room/match.ts";
import type { Series, Team } from "../../../game/series/series.ts";
import { playerColour } from "../../ui/canvas/paint.ts";
import { t } from "../../core/language.ts";

export function teamName({ name, colour }: Team): string {
  return name ?? t.teamColours[colour];
}

export function teamColour({ colour }: Team): string {
  return playerColour(colour);
}

/** A player's team's colour, or without teams their own. */
export function colourOf(series: Series | undefined, { colour }: Persona, team?: number | null): string {
  return playerColour(series?.teams[team ?? -1]?.colour ?? colour);
}
