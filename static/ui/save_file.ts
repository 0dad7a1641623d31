// Hands a file that the page has made to the browser's downloads.

/** Long enough for the browser to have begun the download. */
const KEEP_URL = 60_000;

export function saveFile(content: Blob, name: string): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL);
}
