// The dialogs that are open over a series' screens. Only the last is shown, and closing it uncovers the one before.
import { signal } from "@preact/signals";
import type { Planned } from "./planning.ts";

export type Sheet = { is: "invitation" } | { is: "own-name"; types?: boolean } | SheetOfOwner;
export type SheetOfOwner =
  | { is: "console" | "controls" | "options" | "playlist" | "finish" | "deck" | "new-deck" }
  | { is: "game"; round: Planned }
  | { is: "deal-teams"; count: number }
  | { is: "skip"; round: number }
  | { is: "end-round"; match: number }
  | { is: "player" | "remove"; id: string }
  | { is: "team"; team: number };

const openSheets = signal<Sheet[]>([]);

export function shownSheet(): Sheet | undefined {
  return openSheets.value[openSheets.value.length - 1];
}

export function openSheet(sheet: Sheet): void {
  openSheets.value = [...openSheets.peek().filter(({ is }) => is !== sheet.is), sheet];
}

/** Takes the sheet, so that a second tap doesn't close the one beneath. */
export function closeSheet(sheet: Sheet): void {
  openSheets.value = openSheets.peek().filter((open) => open !== sheet);
}

export function closeSheets(): void {
  openSheets.value = [];
}
