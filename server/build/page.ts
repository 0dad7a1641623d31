// The HTML of the page, as the host serves it and as the one-file copy.
import type { BuiltIn } from "../../static/core/built_in.ts";

/** `script` and `styles` are addresses. */
export function hostedPage(builtIn: BuiltIn, script: string, styles: string): string {
  return page(
    `<link rel="icon" href="${builtIn.addresses["favicon.svg"]}" type="image/svg+xml">
    <link rel="stylesheet" href="${styles}">
    <script type="module" src="${script}"></script>`,
    dataElement("built-in", builtIn),
  );
}

/** The page with everything inside it, to be opened from a disk. `files` has the text of each by its name. */
export function oneFilePage(
  builtIn: BuiltIn,
  script: string,
  styles: string,
  files: Record<string, string>,
): string {
  return page(
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(files["favicon.svg"])}">
    <style>${styles}</style>`,
    `${dataElement("built-in", builtIn)}${dataElement("files", files)}<script>${script}</script>`,
  );
}

/** With no "<" in it, the data can't end its element. */
function dataElement(id: string, data: object): string {
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}

function page(head: string, end: string): string {
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta name="color-scheme" content="light dark">
    <meta name="theme-color" content="#f6ecd9" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="#14211f" media="(prefers-color-scheme: dark)">
    <meta name="format-detection" content="telephone=no">
    <title>Lianliankan 连连看</title>
    ${head}
  </head>
  <body>
    <div id="app"></div>
    <noscript>Lianliankan needs JavaScript. 连连看需要启用 JavaScript。</noscript>
    ${end}
  </body>
</html>
`;
}
