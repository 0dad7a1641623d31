// Drives Chromium. Deno installs all that deno.json names, so a test tool is named here instead.
// deno-lint-ignore no-import-prefix
export * from "npm:playwright-core@1.66.1";
