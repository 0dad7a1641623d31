// The tile faces of each theme. All but the first are fetched when they are first wanted.
import { type Face, FIRST_THEME, loadImage, loadText, svgUrl } from "../../core/built_in.ts";
import { preferences, type Theme } from "../../core/storage/preferences.ts";
import { Store } from "../../core/store.ts";
import { language } from "../../core/wording/mod.ts";

/** Kind 1 is the first face. `images` is empty until they are decoded. */
export type FaceSet = { faces: Face[]; images: HTMLImageElement[] };

export const faceSet = new Store<FaceSet>({ faces: FIRST_THEME, images: [] });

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

/** Shows the player's theme, or the built-in one if that can't be had. */
export async function applyTheme(): Promise<void> {
  const { theme } = preferences.value;
  const faces = await loadFaces(theme) ?? FIRST_THEME;
  if (faces === faceSet.value.faces && faceSet.value.images.length > 0) return;
  const images = await Promise.all(faces.map(({ svg }) => loadImage(svgUrl(svg))));
  if (theme === preferences.value.theme) faceSet.set({ faces, images });
}

export function kindName(kind: number): string {
  return faceSet.value.faces[kind - 1].names[language];
}
