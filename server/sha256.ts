// The hash by which the server names things and hides secrets. Loading `node:crypto` for it would take 3 MiB.
import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** In hexadecimal. */
export function sha256(data: Uint8Array | string): string {
  return bytesToHex(digest(typeof data === "string" ? utf8ToBytes(data) : data));
}
