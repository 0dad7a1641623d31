// The button that gives the game the whole screen, where the browser allows it.
import type { JSX } from "preact";
import { t } from "../../core/language.ts";
import { IconButton } from "../../ui/button.tsx";

/** An iPad has only these names before iPadOS 16.4, and an iPhone has none. */
type Prefixed = {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element;
  webkitExitFullscreen?(): void;
};

export function FullScreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled && !(document as Prefixed).webkitFullscreenEnabled) return null;
  return (
    <IconButton
      icon="expand"
      label={t.fullScreen}
      onClick={() => isFull() ? leaveFullScreen() : enter()}
    />
  );
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  else if (isFull()) (document as Prefixed).webkitExitFullscreen?.();
}

function isFull(): boolean {
  return Boolean(document.fullscreenElement ?? (document as Prefixed).webkitFullscreenElement);
}

function enter(): void {
  const page: HTMLElement & { webkitRequestFullscreen?(): void } = document.documentElement;
  if (page.requestFullscreen) page.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
  else page.webkitRequestFullscreen?.();
}
