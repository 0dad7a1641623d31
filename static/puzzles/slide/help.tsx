// The picture puzzle's rule.
import type { JSX } from "preact";
import { t } from "../../core/language.ts";

export function SlideHelp(): JSX.Element {
  return <p>{t.slideRule}</p>;
}
