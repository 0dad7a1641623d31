// The drawing on the editor's table. It is stored at every touch, and its undo steps last as long as the page.
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { LinkSetup } from "../../../game/link/levels.ts";
import { LayoutRulesEntries } from "../../../game/editor/layouts.ts";
import { Stored } from "../../core/storage/stored.ts";
import { currentSlot } from "../../core/storage/players.ts";
import { keepLayout, keptLayouts } from "../../puzzles/special/kept_layouts.ts";
import { toast } from "../../ui/notices.tsx";
import { BLANK, COLS, type Drawing, ROWS, setupOf } from "./drawing.ts";
import { t } from "../../core/language.ts";

const STEPS_KEPT = 200;

/** `name` is what it was last kept or opened as. */
export type Draft = Drawing & { name: string };

const DraftSchema = v.object({
  cells: v.pipe(v.string(), v.regex(/^[#.X=*?CFKL]*$/), v.length(COLS * ROWS)),
  ...LayoutRulesEntries,
  name: v.string(),
});
const stored = new Stored("layout-drafts", v.record(v.string(), DraftSchema), {});
const steps = signal({ slot: "", past: [] as Draft[], future: [] as Draft[] });

/** Each player of a browser has one. It stays on the device, where no other device's drawing can replace it. */
export function draft(): Draft {
  return stored.value[currentSlot.value] ?? { ...BLANK, name: "" };
}

export function isDraftStored(): boolean {
  return stored.isKept;
}

export function undoSteps(): { past: Draft[]; future: Draft[] } {
  return steps.value.slot === currentSlot.value ? steps.value : { past: [], future: [] };
}

function store(next: Draft, past: Draft[], future: Draft[]): void {
  const slot = currentSlot.value;
  steps.value = { slot, past: past.slice(-STEPS_KEPT), future };
  stored.change({ [slot]: next });
}

/** A change that `joins` the last one is undone with it, as the cells of one stroke are. False if nothing changed. */
export function changeDraft(changes: Partial<Draft>, joins = false): boolean {
  const [before, { past }] = [draft(), undoSteps()];
  const next = { ...before, ...changes };
  if (JSON.stringify(next) === JSON.stringify(before)) return false;
  store(next, joins ? past : [...past, before], []);
  return true;
}

export function undo(): void {
  const { past, future } = undoSteps();
  if (past.length > 0) store(past[past.length - 1], past.slice(0, -1), [draft(), ...future]);
}

export function redo(): void {
  const { past, future } = undoSteps();
  if (future.length > 0) store(future[0], [...past, draft()], future.slice(1));
}

/** Whether any of these has the drawing's layout and rules. */
function isAmong(drawing: Drawing, others: Pick<LinkSetup, "layout" | "gravity" | "kinds">[]): boolean {
  const { layout, gravity, kinds } = setupOf(drawing);
  return others.some((other) =>
    other.layout === layout && other.gravity === gravity && other.kinds === kinds
  );
}

export function isKept(drawing: Drawing): boolean {
  return isAmong(drawing, keptLayouts());
}

/** The first of "Layout 1", "Layout 2" and so on that is not in use. */
export function freeName(): string {
  const names = keptLayouts().map(({ name }) => name);
  let number = 1;
  while (names.includes(t.layoutN(number))) number++;
  return t.layoutN(number);
}

/** If there is no room, tells the player and returns false. */
export function keepDraft(name: string): boolean {
  const { layout } = setupOf(draft());
  const { gravity, kinds } = draft();
  const fits = keepLayout({ name, layout, gravity, kinds });
  toast(fits ? t.keptAs(name) : t.layoutsFull);
  if (fits) changeDraft({ name }, true);
  return fits;
}

/** Puts another drawing on the table. The one that was there is kept first, unless it is already. */
export function replaceDraft(next: Draft): void {
  const present = draft();
  const isSafe = present.cells === BLANK.cells || isAmong(present, [setupOf(next), ...keptLayouts()]);
  if (isSafe || keepDraft(freeName())) changeDraft(next);
}
