// What the build puts into the page's HTML, and where the page's other files come from.
import type { Deck } from "../../game/decks/deck.ts";
import type { Face } from "../art/tiles/face.ts";

export type BuiltIn = {
  version: string;
  /** Changes whenever one of the page's files does. */
  build: string;
  firstTheme: Face[];
  /** Where the host serves each file, by the file's name. An address carries the hash of its content. */
  addresses: Record<string, string>;
};

/** Null where there is no such element, or no page at all, as in a test of the addresses. */
function dataIn<T>(id: string): T | null {
  return JSON.parse(globalThis.document?.getElementById(id)?.textContent ?? "null");
}

const builtIn = dataIn<BuiltIn>("built-in") ?? {} as BuiltIn;
export const { version: VERSION, build: BUILD, firstTheme: FIRST_THEME } = builtIn;
const files = dataIn<Record<string, string>>("files");

/** This is the one-file copy, which has no host. */
export const IS_COPY = files !== null;

/** Whether the copy was opened from a disk. Its address leads nowhere on another device, and may hold the user's name. */
export function isOnDisk(): boolean {
  return IS_COPY && !location.protocol.startsWith("http");
}

/** A copy that was saved as homework has a deck among its files, and each of its photos under that photo's id. */
export const CARRIED_DECK = "deck.json";

export function carriedFile(path: string): string | undefined {
  return files?.[path];
}

export function carriedDeck(): Deck | undefined {
  const text = carriedFile(CARRIED_DECK);
  return text ? JSON.parse(text) : undefined;
}

export async function loadText(path: string): Promise<string> {
  if (files) return files[path];
  const response = await fetch(fileUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return await response.text();
}

const stylesheets = new Map<string, Promise<unknown>>();

/** Adds a stylesheet to the page, once. The copy has all its styles from the start. */
export async function loadStyles(path: string): Promise<void> {
  if (IS_COPY) return;
  const loading = stylesheets.get(path) ?? new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: fileUrl(path), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  stylesheets.set(path, loading);
  await loading;
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** The address of one of the page's files. */
export function fileUrl(path: string): string {
  if (!files) return new URL(builtIn.addresses[path] ?? path, document.baseURI).href;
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
