// Shows a long table a page at a time, which keeps thousands of rows quick on a phone.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { t } from "../../core/language.ts";

const PAGE_ROWS = 50;

type Paged<T> = { shown: T[]; pager: JSX.Element | null; showRow(index: number): void };

export function usePages<T>(rows: T[]): Paged<T> {
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const label = (index: number): string =>
    `${index * PAGE_ROWS + 1}–${Math.min(rows.length, (index + 1) * PAGE_ROWS)}`;
  const pager = (
    <div class="pager">
      <IconButton icon="back" label={t.earlierRows} disabled={page === 0} onClick={() => setPage(page - 1)} />
      <select
        aria-label={t.rowsShown}
        value={page}
        onChange={({ currentTarget }) => setPage(Number(currentTarget.value))}
      >
        {Array.from(
          { length: pages },
          (_, index) => <option key={index} value={index}>{label(index)}</option>,
        )}
      </select>
      <IconButton
        icon="back"
        label={t.laterRows}
        disabled={page === pages - 1}
        onClick={() => setPage(page + 1)}
      />
    </div>
  );
  return {
    shown: rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS),
    pager: pages > 1 ? pager : null,
    showRow: (index) => setPage(Math.floor(index / PAGE_ROWS)),
  };
}
