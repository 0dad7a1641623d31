// What a phone shows in place of a result that the TV is still revealing.
import type { JSX } from "preact";
import { t } from "../../../core/language.ts";
import { Icon } from "../../../ui/icon.tsx";

export function Suspense(): JSX.Element {
  return (
    <section class="suspense card" aria-label={t.watchScreen}>
      <Icon name="trophy" />
      <h2>{t.watchScreen}</h2>
    </section>
  );
}
