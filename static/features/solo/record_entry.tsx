// Enters a won run on its leaderboard, once the player has confirmed a nickname.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shownName } from "../../core/format.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import type { Delivery } from "../../core/net/record_outbox.ts";
import { isBehindPin, type LocalPlayer, me } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { NameForm } from "../../ui/text_form.tsx";
import { BeenHere } from "./been_here.tsx";
import { entrantName, takeTurn } from "./entrant.ts";
import { awaitsName, type Enter, enterRecord, tableOfRun } from "./ranking.ts";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

export function RecordEntry({ run }: { run: Run }): JSX.Element {
  return (
    <RecordForm
      table={tableOfRun(run)!}
      typed={run.start.name}
      onTyped={(name) => run.typedName.value = name}
      enter={(player, tell) => awaitsName(run) && enterRecord(run, player, tell)}
    />
  );
}

type Props = { table: string; typed?: string; onTyped(name: string): void; enter: Enter };

export function RecordForm({ table, typed, onTyped, enter }: Props): JSX.Element {
  const [delivery, setDelivery] = useState<Delivery | "sending" | null>(null);
  const [entrant, setEntrant] = useState<LocalPlayer | null>(null);
  const [text, setText] = useState(typed);
  const { keeping } = directory.value;

  function type(name: string): void {
    setText(name);
    onTyped(name);
  }

  function save(name: string): void {
    if (delivery !== null || isBehindPin(name)) return;
    const player = takeTurn(name);
    setEntrant(player);
    setDelivery("sending");
    enter(player, setDelivery);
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
              <NameForm name={typed ?? entrantName()} action={t.save} onName={save} />
            </div>
            {isBehindPin(text ?? "") && <p class="problem" role="alert">{t.nameHasPin}</p>}
            {me().name === null && text !== undefined && (
              <BeenHere
                typed={text}
                onLeave={() => onTyped("")}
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
              onClick={() => replaceWith({ to: "records", table })}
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
