// Says why a device that only tapped a player's name doesn't see what they own, and offers the way to it.
import type { JSX } from "preact";
import { t } from "../../core/language.ts";
import { isProved, me } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { useProof } from "./choosing.tsx";
import { ownName } from "./own_name.ts";

/** `text` is given the player's name. */
export function TappedNote({ text }: { text(name: string): string }): JSX.Element | null {
  const { prove, dialog } = useProof();
  if (isProved(me())) return null;
  return (
    <section class="card stack">
      <p>{text(ownName())}</p>
      <Button icon="lock" onClick={() => prove()}>{t.proveItIsMe}</Button>
      {dialog}
    </section>
  );
}
