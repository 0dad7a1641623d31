// At a new address everyone is a guest, and typing their old name would make a second player of that name.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { nameKey } from "../../../game/core/text.ts";
import { go } from "../../core/navigation/history.ts";
import { listPlayers } from "../players/requests.ts";
import { findNamed } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { t } from "../../core/language.ts";

/** `onLeave` must leave the result a guest's, who brings it along to the player that they choose. */
export function BeenHere({ typed, onLeave }: { typed: string; onLeave(): void }): JSX.Element | null {
  const list = useLoaded(() => listPlayers(), []);
  const names = useMemo(
    () => list && "players" in list ? list.players.map(({ name }) => nameKey(name)) : [],
    [list],
  );
  if (!names.includes(nameKey(typed.trim())) || findNamed(typed)) return null;
  return (
    <Button look="quiet" icon="people" onClick={() => (onLeave(), go({ to: "players" }))}>
      {t.beenHere}
    </Button>
  );
}
