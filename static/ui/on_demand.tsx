// What the page shows while a part of its code is on its way, and when that fails to come.
import { signal } from "@preact/signals";
import { type ComponentChildren, type ComponentType, h, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../core/language.ts";
import { goToMenu } from "../core/navigation/history.ts";
import { ask } from "../core/net/api.ts";
import type { Part } from "../core/part.ts";
import { Backdrop } from "./backdrop.tsx";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { useIsBefore, useLoaded } from "./hooks.ts";
import { Message } from "./page.tsx";

/** Milliseconds. A screen that comes sooner is spared a flash of "One moment". */
const UNNOTICED_WAIT = 200;

const isPartMissing = signal(false);

/** A piece of a screen. It shows only its children until its part has come, and a dialog if that fails. */
export function lateComponent<Exports, Props extends object>(
  part: Part<Exports>,
  choose: (exports: Exports) => ComponentType<Props>,
): ComponentType<Props> {
  return (props: Props & { children?: ComponentChildren }): JSX.Element => {
    useLayoutEffect(() => void part.load().then((exports) => exports ?? (isPartMissing.value = true)), []);
    const Component = part.loaded && choose(part.loaded);
    return Component ? <Component {...props} /> : <>{props.children}</>;
  };
}

/** A whole screen, for which another stands in until its part has come. */
export function lateScreen<Exports, Props extends object>(
  part: Part<Exports>,
  choose: (exports: Exports) => ComponentType<Props>,
): ComponentType<Props> {
  return (props) => <AfterPart part={part} show={(exports) => h(choose(exports), props)} />;
}

export function AfterPart<Exports>(
  { part, show }: { part: Part<Exports>; show(exports: Exports): JSX.Element },
): JSX.Element {
  const fetched = useLoaded(() => part.load(), [part]);
  return part.loaded ? show(part.loaded) : <Absent hasFailed={fetched === null} />;
}

/** Shows its screen only once `download` says that all has come, so that no clock runs over a bare board. */
export function AfterDownload(
  { download, children }: { download(): Promise<boolean>; children: JSX.Element },
): JSX.Element {
  const hasCome = useLoaded(download, []);
  return hasCome ? children : <Absent hasFailed={hasCome === false} />;
}

function Absent({ hasFailed }: { hasFailed: boolean }): JSX.Element {
  const [noticedAt] = useState(performance.now() + UNNOTICED_WAIT);
  if (useIsBefore(() => performance.now(), noticedAt) && !hasFailed) return <Backdrop />;
  return (
    <Message title={hasFailed ? t.partMissing : t.loading} isWait={!hasFailed}>
      {hasFailed && <TryAgain />}
      <Button onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

export function MissingPartNotice(): JSX.Element | null {
  if (!isPartMissing.value) return null;
  return (
    <Dialog title={t.partMissing} onClose={() => isPartMissing.value = false}>
      <TryAgain />
    </Dialog>
  );
}

/**
 * A browser remembers that a module failed, so only a reload fetches it again, and games and seats outlast that.
 * Without the host a reload would lose the page, so the host is asked first.
 */
function TryAgain(): JSX.Element {
  const [host, setHost] = useState<"unasked" | "asked" | "away">("unasked");
  async function tryAgain(): Promise<void> {
    setHost("asked");
    if ("refused" in await ask("health")) setHost("away");
    else location.reload();
  }
  return (
    <>
      <p>{t.partMissingHelp}</p>
      {host === "away" && <p class="problem" role="alert">{t.refusals["no-host"]}</p>}
      <Button look="primary" onClick={tryAgain}>{host === "asked" ? t.loading : t.tryAgain}</Button>
    </>
  );
}
