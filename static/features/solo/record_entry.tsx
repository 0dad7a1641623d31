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
  if (run.try?.isLaterFor(run.player.slot)) return <p>{t.laterTry}</p>;
  if (!delivery) return <p>{t.saving}</p>;
  if ("refused" in delivery) return <p>{describeDelivery(delivery)}</p>;
  const { table } = delivery.record;
  return (
    <>
      <p class="place">{describeDelivery(delivery)}</p>
      <Button look="quiet" icon="trophy" onClick={() => replaceWith({ to: "records", table })}>
        {t.records}
      </Button>
    </>
  );
}
