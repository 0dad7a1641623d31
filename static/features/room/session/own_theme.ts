// Tells the room which tiles its owner sees, so that the big screen can show the same.
import { useLayoutEffect } from "preact/hooks";
import { THEMES } from "../../../art/tiles/face.ts";
import { preferences } from "../../../core/storage/preferences.ts";
import type { Presence } from "./presence.ts";

export function useOwnTheme(presence: Presence | null | undefined): void {
  const { theme } = preferences.value;
  const isUntold = Boolean(presence?.isOwner) && (presence!.me.theme ?? THEMES[0]) !== theme;
  useLayoutEffect(() => void (isUntold && presence!.session.do({ do: "theme", theme })), [isUntold, theme]);
}
