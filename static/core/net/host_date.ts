// The date as the host last told it. Unlike the directory's, it never falls back on the device's own.
import { computed, signal } from "@preact/signals";
import type { Info } from "../../../game/api.ts";
import { ask } from "./api.ts";
import { directory } from "./directory.ts";

/** With an earlier answer to go by, a new one is not waited for long. */
const SHORT_PATIENCE = 2000;

export const hostDate = signal<string | undefined>(undefined);

computed(() => directory.value.host === "present").subscribe((isPresent) => {
  if (isPresent) hostDate.value = directory.value.today;
});

/** Resolves with whether the host answered. */
export async function refreshHostDate(): Promise<boolean> {
  const info = await ask<Info>("info", {}, hostDate.value ? SHORT_PATIENCE : undefined);
  if ("refused" in info) return false;
  hostDate.value = info.today;
  return true;
}
