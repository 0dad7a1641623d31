// What becomes of a ranked result. A guest is first asked whose it is.
import type { JSX } from "preact";
import { replaceWith } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import { Button } from "../../ui/button.tsx";
import { WhoIsThis } from "../players/who_is_this.tsx";
import { describeDelivery } from "./ranking.ts";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

export function RecordEntry({ run }: { run: Run }): JSX.Element {
  return (
    <div class="record-entry stack" role="status">
      {run.awaitsPlayer
        ? (
          <>
            <small>{directory.value.keeping ? t.enterRecord : t.notKeeping}</small>
            <WhoIsThis action={t.save} onChosen={(player) => run.enter(player)} />
          </>
        )
        : <Outcome run={run} />}
    </div>
  );
}

function Outcome({ run }: { run: Run }): JSX.Element {
  const delivery = run.delivery.value;
  const isLaterTry = run.try?.isLaterFor(run.player.slot);
  const isPlaced = delivery !== null && "record" in delivery;
  return (
    <>
      <p class={isPlaced && !isLaterTry ? "place" : undefined}>
        {isLaterTry ? t.laterTry : delivery ? describeDelivery(delivery) : t.saving}
      </p>
      {isPlaced && (
        <Button
          look="quiet"
          icon="trophy"
          onClick={() => replaceWith({ to: "records", table: delivery.record.table })}
        >
          {t.records}
        </Button>
      )}
    </>
  );
}
