// The picture puzzle's rule.
import type { JSX } from "preact";
import { t } from "./wording/mod.ts";

export function SlideHelp(): JSX.Element {
  return <p>{t.slideRule}</p>;
}
