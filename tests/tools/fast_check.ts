// Tests properties. Deno installs all that deno.json names, so a test tool is named here instead.
// deno-lint-ignore no-import-prefix
export * from "npm:fast-check@5.0.1";
