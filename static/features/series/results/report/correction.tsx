// Under a class's report: puts one of its rows under the right pupil.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeriesRecord } from "../../../../../game/series/record.ts";
import { seatsIn } from "../../../../../game/series/seats.ts";
import { t } from "../../../../core/language.ts";
import { useTask } from "../../../../ui/asking.ts";
import { Button } from "../../../../ui/button.tsx";
import { toast } from "../../../../ui/notices.tsx";
import { Select } from "../../../../ui/select.tsx";
import { PupilField } from "../../people/correcting.tsx";
import { type Claim, correctSeries, describeFailure } from "../requests.ts";

type Props = { claim: Claim; record: SeriesRecord; onCorrected(): void };

export function Correction({ claim, record: { series }, onCorrected }: Props): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<string | null>(null);
  const [, run] = useTask();
  const place = { series, members: [], match: null };
  const rows = seatsIn(place).filter(({ id }) => series.contestants.some((each) => each.id === id));
  const row = rows.find(({ id }) => id === chosen);
  if (series.kind !== "class" || rows.length === 0) return null;
  if (!isOpen) {
    return <Button look="quiet" icon="edit" onClick={() => setOpen(true)}>{t.reportCorrect}</Button>;
  }

  const put = (name: string, same?: boolean): void =>
    run(async () => {
      const answer = await correctSeries(claim, { id: row!.id, name, same });
      if ("refused" in answer) return toast(describeFailure(answer));
      toast(t.reportCorrected);
      setOpen(false);
      setChosen(null);
      onCorrected();
    });
  return (
    <section class="card stack" aria-label={t.reportCorrect}>
      <h2>{t.reportCorrect}</h2>
      <Select
        label={t.reportRow}
        value={row?.id ?? null}
        options={[null, ...rows.map(({ id }) => id)]}
        describe={(id) => rows.find((row) => row.id === id)?.name ?? "–"}
        onPick={setChosen}
      />
      {row && <PupilField key={row.id} place={place} id={row.id} mayType onPut={put} />}
      <Button look="quiet" onClick={() => setOpen(false)}>{t.cancel}</Button>
    </section>
  );
}
