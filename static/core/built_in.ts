// What the build puts into the script, and where the page's other files come from.
import type { Face } from "../art/tiles/face.ts";

declare const BUILT_IN: { VERSION: string; BUILD: string; FIRST_THEME: Face[] };
export const { VERSION, BUILD, FIRST_THEME } = BUILT_IN;

const embedded = document.getElementById("files")?.textContent;
const files: Record<string, string> | null = embedded ? JSON.parse(embedded) : null;

/** This is the one-file copy, which has no host. */
export const IS_COPY = files !== null;

/** A copy that was saved as homework has a deck among its files, and each of its photos under that photo's id. */
export const CARRIED_DECK = "deck.json";

export function carriedFile(path: string): string | undefined {
  return files?.[path];
}

export async function loadText(path: string): Promise<string> {
  if (files) return files[path];
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return await response.text();
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The address of one of the page's scripts or drawings. Each `retry` gets a new one. */
export function fileUrl(path: string, retry = 0): string {
  if (!files) return new URL(retry > 0 ? `${path}?retry=${retry}` : path, document.baseURI).href;
  return path.endsWith(".svg")
    ? svgUrl(files[path])
    : `data:text/javascript,${encodeURIComponent(files[path])}`;
}

export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("The image could not be loaded"));
    image.src = url;
  });
}
