// Reads the workbooks that the game writes. Deno installs all that deno.json names, so a test tool is named here instead.
// deno-lint-ignore no-import-prefix
export { default } from "npm:read-excel-file@9.3.20/node";
