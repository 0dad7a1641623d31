// The rules of Lianliankan.
import type { JSX } from "preact";
import { ITEMS } from "../../../game/core/terms.ts";
import { Icon } from "../../ui/icon.tsx";
import { LinkExamples } from "./link_examples.tsx";
import { t } from "../../core/language.ts";

export function LinkHelp(): JSX.Element {
  return (
    <>
      <p>{t.linkRule}</p>
      <LinkExamples />
      <p>{t.scoringRule}</p>
      <ul class="explained">
        {ITEMS.map((item) => (
          <li key={item}>
            <Icon name={item} />
            <span>
              <b>{t.items[item]}</b> {t.itemRules[item]}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
