// Where a board's messages and sounds go: to the whole page, or to one player's part of a shared screen.
import type { Persona } from "../../game/room/match.ts";
import { playSound, type Sound } from "../core/audio/mod.ts";
import { type Toast, toast } from "../ui/notices.tsx";

export type Outlet = {
  toast(text: string, look?: Toast["look"]): void;
  play(sound: Sound, step?: number): void;
  /** Whether another's move on a shared board is heard here. A screen sounds each move once. */
  echoes(mover: Persona): boolean;
};

export const PAGE_OUTLET: Outlet = { toast, play: playSound, echoes: () => true };
