// A QR code whose encoder is fetched only when one is shown.
import type { JSX } from "preact";
import { useLoaded } from "./hooks.ts";
import { LateParts } from "./on_demand.tsx";

const encoder = new LateParts(() => import("./qr_code.tsx"));

/** With the host out of reach there is none, as the link would lead nowhere, unless it `isNeeded`. */
export function LateQrCode({ url, isNeeded }: { url: string; isNeeded?: boolean }): JSX.Element | null {
  const fetched = useLoaded(() => isNeeded ? encoder.need() : encoder.load(), []);
  if (encoder.loaded) return <encoder.loaded.QrCode url={url} />;
  return fetched === null ? null : <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
}
