// The types of tile themes and their faces, which the build and the page share. It imports no art.

export const THEMES = ["animals", "food", "festival", "mahjong"] as const;
export type Theme = typeof THEMES[number];

/** A face as the page gets it: a standalone SVG document, and its spoken name in each language. */
export type Face = { svg: string; names: Record<"en" | "zh-Hans" | "zh-Hant", string> };

/** A row of a theme's list. `art` is an emoji's name in the icon package, or SVG markup for a face drawn here. */
export type Kind = readonly [art: string, english: string, simplified: string, traditional: string];
