// A QR code, always dark on white so that cameras read it in either look.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../core/language.ts";

export function QrCode({ url }: { url: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { ecc: "M", border: 3 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join(""),
    };
  }, [url]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t.qrCodeFor(url)}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#111" />
    </svg>
  );
}
