// Hands a link to the player: as a QR code, as text, and to the clipboard.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { IS_COPY, isOnDisk } from "../core/built_in.ts";
import { directory, publicUrl } from "../core/net/directory.ts";
import { t } from "../core/language.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { announce } from "./notices.tsx";
import { EXTRAS } from "../part_list.ts";
import { useLoaded } from "./hooks.ts";

export function ShareDialog(
  { title, hash, onClose }: { title: string; hash: string; onClose(): void },
): JSX.Element {
  const url = publicUrl(hash, directory.value);
  return (
    <Dialog title={title} onClose={onClose}>
      {!IS_COPY && <LateQrCode url={url} />}
      {isOnDisk() && <p>{t.shareFromFile}</p>}
      <LinkToCopy url={url} />
    </Dialog>
  );
}

/** With `rows`, a link that may have to be typed is shown whole. */
export function LinkToCopy({ url, rows }: { url: string; rows?: number }): JSX.Element {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);

  // `navigator.clipboard` doesn't exist on plain HTTP. Where this fails too, the link is at least selected.
  function copy(): void {
    field.current!.focus();
    field.current!.setSelectionRange(0, url.length);
    if (!document.execCommand("copy")) return;
    setCopied(true);
    announce(t.copied);
  }

  return (
    <>
      {rows
        ? <textarea rows={rows} readOnly value={url} aria-label={t.link} ref={field} />
        : <input type="url" readOnly value={url} aria-label={t.link} ref={field} />}
      <Button look="primary" icon={copied ? "check" : "share"} onClick={copy}>
        {copied ? t.copied : t.copyLink}
      </Button>
    </>
  );
}

/** The first game does without the encoder. With the host out of reach there is no code, as it would lead nowhere. */
export function LateQrCode({ url }: { url: string }): JSX.Element | null {
  const fetched = useLoaded(() => EXTRAS.load(), []);
  if (EXTRAS.loaded) return <EXTRAS.loaded.QrCode url={url} />;
  return fetched === null ? null : <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
}
