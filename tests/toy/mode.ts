// A toy mode: a race between the players of even and of odd colours.
import type { Mode } from "../../game/room/mode.ts";
import { race } from "../../game/room/modes/race.ts";

export const doubles: Mode = { ...race, sideOf: ({ colour }) => String(colour % 2) };
