// Decodes QR codes. Deno installs all that deno.json names, so a test tool is named here instead.
// deno-lint-ignore no-import-prefix
export { default } from "npm:jsqr@1.4.0";
