// Enters a won run on its leaderboard, once the player has confirmed a nickname.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replaceWith } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import type { Delivery } from "../../core/net/record_outbox.ts";
import { ownName } from "../../core/storage/own_name.ts";
import { nameMe } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { NameForm } from "../../ui/text_form.tsx";
import { awaitsName, enterRecord, tableOfRun } from "./ranking.ts";
import type { Run } from "./run.ts";
import { t } from "./wording/mod.ts";

export function RecordEntry({ run }: { run: Run }): JSX.Element {
  const [delivery, setDelivery] = useState<Delivery | "sending" | null>(null);
  const { keeping } = directory.value;

  function save(name: string): void {
    if (!awaitsName(run)) return;
    nameMe(name);
    setDelivery("sending");
    enterRecord(run, name, setDelivery);
  }

  return (
    <div class="record-entry stack" role="status">
      {delivery === null
        ? (
          <>
            <small>{keeping ? t.enterRecord : t.notKeeping}</small>
            <div
              class="stack"
              onInput={({ target }) => run.typedName.value = (target as HTMLInputElement).value}
            >
              <NameForm name={run.start.name ?? ownName()} action={t.save} onName={save} />
            </div>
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
              onClick={() => replaceWith({ to: "records", table: tableOfRun(run)! })}
            >
              {t.records}
            </Button>
          </>
        )
        : <p>{t.refusals[delivery.refused]} {delivery.waits && t.sentLater}</p>}
    </div>
  );
}
