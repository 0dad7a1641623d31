// A chapter's scene as a CSS image.
import type { Chapter } from "../../../game/journey/progress.ts";
import { backdropSvg } from "../../art/backdrops.ts";
import { svgUrl } from "../../core/built_in.ts";

const drawn: Partial<Record<Chapter, string>> = {};

export function sceneryOf(chapter: Chapter): string {
  return drawn[chapter] ??= `url("${svgUrl(backdropSvg(chapter))}")`;
}
