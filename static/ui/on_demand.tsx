// Screens and parts of screens whose code is fetched when they are first shown, so that the first game doesn't
// wait for it. Each `fetch` here is a dynamic `import()`, from which the build makes a file of its own.
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { goToMenu } from "../core/navigation/history.ts";
import { ask } from "../core/net/api.ts";
import { t } from "../core/language.ts";
import { Backdrop } from "./backdrop.tsx";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { useIsBefore, useLoaded } from "./hooks.ts";
import { Message } from "./page.tsx";

/** Milliseconds. A screen that comes sooner is spared a flash of "One moment". */
const UNNOTICED_WAIT = 200;

const isPartMissing = signal(false);

export class LateParts<Parts> {
  readonly #parts = signal<Parts | null>(null);

  constructor(private readonly fetch: () => Promise<Parts>) {}

  /** Null until they have come. */
  get loaded(): Parts | null {
    return this.#parts.peek();
  }

  /** Null if they can't be had. */
  async load(): Promise<Parts | null> {
    return this.loaded ?? await this.fetch().then((parts) => this.#parts.value = parts, () => null);
  }

  /** Like `load`, for what the screen can't do without: if it fails, the player is told. */
  async need(): Promise<Parts | null> {
    const parts = await this.load();
    if (!parts) isPartMissing.value = true;
    return parts;
  }

  /** One of the parts' components, which shows only its children until they have come. */
  component<Props extends object>(choose: (parts: Parts) => ComponentType<Props>): ComponentType<Props> {
    return (props: Props & { children?: ComponentChildren }): JSX.Element => {
      useLayoutEffect(() => void this.need(), []);
      const Part = this.#parts.value && choose(this.#parts.value);
      return Part ? <Part {...props} /> : <>{props.children}</>;
    };
  }
}

export function onDemand<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const late = new LateParts(fetch);
  return function OnDemand(props) {
    const fetched = useLoaded(() => late.load(), []);
    const Screen = late.loaded;
    return Screen ? <Screen {...props} /> : <Absent hasFailed={fetched === null} />;
  };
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
