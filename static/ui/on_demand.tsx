// Screens whose code is fetched when they are first shown, so that the first game doesn't wait for it.
import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { goToMenu } from "../core/navigation/history.ts";
import { t } from "../core/wording/mod.ts";
import { Button } from "./button.tsx";
import { Message } from "./page.tsx";

/** `load` is a dynamic `import()`, from which the build makes a file of its own. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  return function OnDemand(props) {
    useLayoutEffect(
      () => void load().then((screen) => loaded.value = screen, () => loaded.value = "failed"),
      [],
    );
    const Screen = loaded.value;
    if (Screen === null) return <Message title={t.loading} />;
    if (Screen !== "failed") return <Screen {...props} />;
    return (
      <Message title={t.refusals["no-host"]}>
        <Button look="primary" onClick={() => location.reload()}>{t.reload}</Button>
        <Button onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  };
}
