// The version, the credits, and the copy to take away.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileUrl, loadText, VERSION } from "../../core/built_in.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Page } from "../../ui/page.tsx";
import { TakeAway } from "./take_away.tsx";
import { t } from "../../core/language.ts";

export function About(): JSX.Element {
  const [notices, setNotices] = useState<string | null>(null);
  const showNotices = (): Promise<void> =>
    loadText("notices.txt").catch(() => t.refusals["no-host"]).then(setNotices);
  return (
    <Page title={t.about}>
      <section class="about card stack">
        <img src={fileUrl("favicon.svg")} alt="" width={96} height={96} />
        <h2>{t.gameName}</h2>
        <p class="muted">{t.versionN(VERSION)}</p>
        <p>{t.aboutText}</p>
      </section>
      <TakeAway />
      <section class="card stack">
        <h2>{t.credits}</h2>
        <p>{t.creditsText}</p>
        <Button onClick={showNotices}>{t.licences}</Button>
      </section>
      {notices !== null && (
        <Dialog title={t.licences} onClose={() => setNotices(null)}>
          <pre lang="en">{notices}</pre>
        </Dialog>
      )}
    </Page>
  );
}
