// Up to three stars.
import type { JSX } from "preact";
import { t } from "../core/language.ts";
import { Icon } from "./icon.tsx";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t.starsN(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
