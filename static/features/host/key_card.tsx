// What the host can do with the key: pass it to another device, replace it, or take it out of this browser.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HostStatus } from "../../../game/host/api.ts";
import { hostHash } from "../../../game/host/key.ts";
import { t } from "../../core/language.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { post } from "../../core/net/api.ts";
import { publicUrl } from "../../core/net/directory.ts";
import { hostKey } from "../../core/storage/host_key.ts";
import { useTask } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/notices.tsx";
import { LinkToCopy } from "../../ui/share.tsx";
import { keepKey } from "./key_link.ts";

export function KeyCard({ status }: { status: HostStatus }): JSX.Element {
  const [dialog, setDialog] = useState<"link" | "replace" | "forget" | null>(null);
  const [isReplacing, run] = useTask();
  const close = (): void => setDialog(null);

  async function replace(): Promise<void> {
    close();
    const answer = await post<{ key: string }>("host/key");
    if ("refused" in answer) {
      return toast(answer.refused === "not-kept" ? t.keyNotReplaced : t.refusals[answer.refused]);
    }
    keepKey(answer.key);
    toast(t.keyReplaced);
  }
  function forget(): void {
    keepKey(null);
    goToMenu();
  }

  return (
    <details class="card host-key">
      <summary>{t.keyTitle}</summary>
      <div class="stack">
        <p>{t.keyHelp}</p>
        <Button icon="share" onClick={() => setDialog("link")}>{t.showKeyLink}</Button>
        <Button icon="restart" disabled={isReplacing} onClick={() => setDialog("replace")}>
          {t.replaceKey}
        </Button>
        <Button icon="leave" onClick={() => setDialog("forget")}>{t.forgetKey}</Button>
      </div>
      {dialog === "link" && (
        // This page is often on a projector, where a QR code would hand the key to the whole room.
        <Dialog title={t.keyTitle} onClose={close}>
          <p>{t.keyLinkHelp}</p>
          <LinkToCopy url={publicUrl(hostHash(hostKey.value), status)} rows={3} />
        </Dialog>
      )}
      {dialog === "replace" && (
        <Confirm
          title={t.replaceKey}
          text={t.replaceKeyHelp}
          action={t.replaceKey}
          onConfirm={() => run(replace)}
          onClose={close}
        />
      )}
      {dialog === "forget" && (
        <Confirm
          title={t.forgetKey}
          text={t.forgetKeyHelp}
          action={t.forgetKey}
          onConfirm={forget}
          onClose={close}
        />
      )}
    </details>
  );
}
