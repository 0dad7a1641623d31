// A QR code for the first game's own screens, whose encoder is fetched only when one is shown.
import type { JSX } from "preact";
import { useLoaded } from "./hooks.ts";

/** With the host out of reach there is none, as the link would lead nowhere. */
export function LateQrCode({ url }: { url: string }): JSX.Element | null {
  const loaded = useLoaded(() => import("./qr_code.tsx").catch(() => null), []);
  if (loaded === undefined) return <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
  return loaded && <loaded.QrCode url={url} />;
}
