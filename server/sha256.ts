// The hash by which the server names things and hides secrets.
import { createHash } from "node:crypto";

/** In hexadecimal. */
export function sha256(data: Uint8Array | string): string {
  return createHash("sha256").update(data).digest("hex");
}
