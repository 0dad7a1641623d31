// The tile faces of each theme. All but the first are fetched when they are first wanted.
import { computed, effect, signal } from "@preact/signals";
import { type Face, type Theme, THEMES } from "../../art/tiles/face.ts";
import { FIRST_THEME, loadImage, loadText, svgUrl } from "../../core/built_in.ts";
import { language } from "../../core/language.ts";
import { preferences } from "../../core/storage/preferences.ts";

/** Faces are counted from 1. `images` is empty until they are decoded. */
type FaceSet = { faces: Face[]; images: HTMLImageElement[] };

export const faceSet = signal<FaceSet>({ faces: FIRST_THEME, images: [] });

const borrowed = signal<Theme | null>(null);
const wanted = computed(() => borrowed.value ?? preferences.value.theme);

const loading = new Map<Theme, Promise<Face[]>>([["animals", Promise.resolve(FIRST_THEME)]]);

/** Null if the host is out of reach; the next call tries again. */
export async function loadFaces(theme: Theme): Promise<Face[] | null> {
  if (!loading.has(theme)) loading.set(theme, loadText(`themes/${theme}.json`).then(JSON.parse));
  try {
    return await loading.get(theme)!;
  } catch {
    loading.delete(theme);
    return null;
  }
}

/** Shows the player's theme from now on, or the built-in one while that can't be had. */
export function followTheme(): void {
  effect(() => void applyTheme(wanted.value));
}

/** Shows someone else's theme until the returned function is called. An unknown one is the first. */
export function borrowTheme(name?: string): () => void {
  borrowed.value = THEMES.find((theme) => theme === name) ?? THEMES[0];
  return () => borrowed.value = null;
}

async function applyTheme(theme: Theme): Promise<void> {
  const faces = await loadFaces(theme) ?? FIRST_THEME;
  if (faces === faceSet.value.faces && faceSet.value.images.length > 0) return;
  const images = await Promise.all(faces.map(({ svg }) => loadImage(svgUrl(svg))));
  if (theme === wanted.value) faceSet.value = { faces, images };
}

export function faceName(face: number): string {
  return faceSet.value.faces[face - 1].names[language.value];
}
