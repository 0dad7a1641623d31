// What the build puts into the script, and where the page's other files come from.
import type { Language } from "./wording/mod.ts";

export type Face = { svg: string; names: Record<Language, string> };

declare const BUILT_IN: { VERSION: string; BUILD: string; FIRST_THEME: Face[]; LOGO: string };
export const { VERSION, BUILD, FIRST_THEME, LOGO } = BUILT_IN;

const embedded = document.getElementById("files")?.textContent;
const files: Record<string, string> | null = embedded ? JSON.parse(embedded) : null;

/** This is the one-file copy, which has no host. */
export const IS_COPY = files !== null;

export async function loadText(path: string): Promise<string> {
  if (files) return files[path];
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return await response.text();
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function sceneUrl(scene: string): string {
  const path = `pictures/${scene}.svg`;
  return files ? svgUrl(files[path]) : path;
}

export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("The image could not be loaded"));
    image.src = url;
  });
}
