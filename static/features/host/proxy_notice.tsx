// Says why rooms and records don't work behind a proxy that the host hasn't named with --public-url.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Info } from "../../../game/host/api.ts";
import { ask, pageBase } from "../../core/net/api.ts";
import { IconButton } from "../../ui/button.tsx";
import { t } from "../../core/language.ts";

export function ProxyNotice(): JSX.Element | null {
  const [shown, setShown] = useState(false);
  useEffect(() => void ask<Info>("info").then((info) => setShown("needsPublicUrl" in info)), []);
  if (!shown) return null;
  return (
    <aside class="proxy-notice card">
      <p role="alert">
        {t.behindProxy} <code>--public-url {pageBase()}</code>
      </p>
      <IconButton icon="close" label={t.close} onClick={() => setShown(false)} />
    </aside>
  );
}
