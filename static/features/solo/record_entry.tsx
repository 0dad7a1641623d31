// Enters a won run on its leaderboard, once the player has confirmed a nickname.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { nameKey } from "../../../game/core/text.ts";
import { shownName } from "../../core/format.ts";
import { go, replaceWith } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import type { Delivery } from "../../core/net/record_outbox.ts";
import { findNamed, isBehindPin, type LocalPlayer, me } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { NameForm } from "../../ui/text_form.tsx";
import { listPlayers } from "../players/requests.ts";
import { entrantName, takeTurn } from "./entrant.ts";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

export function RecordEntry({ run }: { run: Run }): JSX.Element {
  const [delivery, setDelivery] = useState<Delivery | "sending" | null>(null);
  const [entrant, setEntrant] = useState<LocalPlayer | null>(null);
  const [text, setText] = useState(run.start.name);
  const { keeping } = directory.value;

  function type(name: string): void {
    setText(name);
    run.typedName.value = name;
  }

  function save(name: string): void {
    if (delivery !== null || isBehindPin(name)) return;
    const player = takeTurn(name);
    setEntrant(player);
    setDelivery("sending");
    run.enter(player, setDelivery);
  }

  return (
    <div class="record-entry stack" role="status">
      {delivery === null
        ? (
          <>
            <small>{keeping ? t.enterRecord : t.notKeeping}</small>
            <div
              class="stack"
              onInput={({ target }) => type((target as HTMLInputElement).value)}
            >
              <NameForm name={run.start.name ?? entrantName()} action={t.save} onName={save} />
            </div>
            {isBehindPin(text ?? "") && <p class="problem" role="alert">{t.nameHasPin}</p>}
            {me().name === null && text !== undefined && (
              <BeenHere
                typed={text}
                onLeave={() => run.typedName.value = ""}
              />
            )}
          </>
        )
        : delivery === "sending"
        ? <p>{t.saving}</p>
        : "record" in delivery
        ? (
          <>
            <p class="place">{t.placed(delivery.record.place)}</p>
            <Button
              look="quiet"
              icon="trophy"
              onClick={() => replaceWith({ to: "records", table: run.keeper.table! })}
            >
              {t.records}
            </Button>
          </>
        )
        : <p>{t.refusals[delivery.refused]} {delivery.waits && t.sentLater}</p>}
      {entrant && entrant.slot !== me().slot && <small>{t.savedFor(shownName(entrantName(entrant)))}</small>}
    </div>
  );
}

/**
 * At a new address everyone is a guest, and typing their old name would make a second player of that name.
 * `onLeave` must leave the result a guest's, who brings it along to the player that they choose.
 */
function BeenHere({ typed, onLeave }: { typed: string; onLeave(): void }): JSX.Element | null {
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
