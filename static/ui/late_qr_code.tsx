// A QR code on a screen of the first game, which does without the encoder until one is shown.
import type { JSX } from "preact";
import { EXTRAS } from "../part_list.ts";
import { useLoaded } from "./hooks.ts";

/** With the host out of reach there is none, as the link would lead nowhere. */
export function LateQrCode({ url }: { url: string }): JSX.Element | null {
  const fetched = useLoaded(() => EXTRAS.load(), []);
  if (EXTRAS.loaded) return <EXTRAS.loaded.QrCode url={url} />;
  return fetched === null ? null : <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
}
