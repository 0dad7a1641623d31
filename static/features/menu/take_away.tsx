// The link that downloads the one-file copy.
import type { JSX } from "preact";
import { IS_COPY } from "../../core/built_in.ts";
import { IS_IOS } from "../../ui/device.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../core/language.ts";

export function TakeAway(): JSX.Element | null {
  // An iPhone opens a saved page in a viewer that runs no script.
  if (IS_COPY || IS_IOS) return null;
  return (
    <a class="button plain" href="lianliankan.html" download="lianliankan.html">
      <Icon name="download" />
      <span>
        {t.takeAway} <small>{t.takeAwayHelp}</small>
      </span>
    </a>
  );
}
