// The editable table of what was read, with the reason under each row that makes no card.
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Face, type Side, SIDES } from "../../../../game/decks/deck.ts";
import { unitsOf } from "../../../../game/decks/units.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { FaceContent } from "../face_picture.tsx";
import { usePages } from "../pager.tsx";
import { t } from "../../../core/language.ts";
import { FaceDialog } from "./face_dialog.tsx";
import { changeEntry, type Entry, type List, removeEntry } from "./reading.ts";
import type { EditorSession } from "./session.ts";
import { moveEntry, renameUnit } from "./unit_changes.ts";
import { UnitNames, UnitSelect } from "./unit_fields.tsx";

const LEFT_OUT_SHOWN = 500;

type Props = { session: EditorSession; list: List | null; entries: Entry[] };

export function CardTable({ session, list, entries }: Props): JSX.Element {
  /** The rows that were left out when the filter was turned on. They stay in view while they are mended. */
  const [filter, setFilter] = useState<Set<Entry["source"]> | null>(null);
  const [picking, setPicking] = useState<{ entry: Entry; side: Side } | null>(null);
  const skipped = entries.filter(({ verdict }) => typeof verdict === "string");
  const { shown, pager, showRow } = usePages(
    filter ? entries.filter(({ source }) => filter.has(source)) : entries,
  );
  const units = unitsOf(entries.filter(({ verdict }) => typeof verdict !== "string"));
  const [wantsUnits, setWantsUnits] = useState(false);
  const hasUnits = wantsUnits || units.length > 0;
  const width = hasUnits ? 4 : 3;
  const own = session.draft.cards.length;
  const ownBefore = useRef(own);
  useLayoutEffect(() => {
    if (own > ownBefore.current) showRow(entries.length - own + ownBefore.current);
    if (own !== ownBefore.current) setFilter(null);
    ownBefore.current = own;
  }, [own]);

  const setFace = (entry: Entry, side: Side, face: Face | null): void =>
    session.change(changeEntry(session.draft, list, entry, { [side]: face }));

  function cell(entry: Entry, side: Side): JSX.Element {
    const face = entry[side];
    const pick = (): void => setPicking({ entry, side });
    if (face && !("text" in face)) {
      return (
        <button
          type="button"
          class="picture-cell"
          aria-label={t.changePicture(t.sideNames[side], entry.number)}
          onClick={pick}
        >
          <FaceContent face={face} />
        </button>
      );
    }
    return (
      <div class="text-cell">
        <input
          type="text"
          dir="auto"
          autoComplete="off"
          autoCapitalize="off"
          aria-label={`${t.sideNames[side]} ${entry.number}`}
          value={face?.text ?? ""}
          onInput={({ currentTarget: { value } }) => setFace(entry, side, value ? { text: value } : null)}
        />
        {!face && (
          <IconButton icon="picture" label={t.pickPicture(t.sideNames[side], entry.number)} onClick={pick} />
        )}
      </div>
    );
  }

  return (
    <section class="card stack card-table">
      {units.length > 0 && (
        <UnitNames
          units={units}
          onRename={(from, to) => session.changeUndoably(renameUnit(session.draft, list, from, to))}
        />
      )}
      {(skipped.length > 0 || filter) && (
        <Switch
          label={t.onlyLeftOut}
          on={filter !== null}
          onChange={(on) => setFilter(on ? new Set(skipped.map(({ source }) => source)) : null)}
        />
      )}
      {pager}
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t.rowNumber}</span>
            </th>
            {SIDES.map((side) => <th key={side} scope="col">{t.sideNames[side]}</th>)}
            {hasUnits && <th scope="col">{t.unitColumn}</th>}
            <th scope="col">
              <span class="unseen">{t.remove}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((entry) => {
            const { verdict, number } = entry;
            const skip = typeof verdict === "string" ? verdict : null;
            const isBlank = skip === "empty" && typeof entry.source === "string" &&
              !session.draft.edits[entry.source];
            const reason = skip && (
              <td colSpan={width} class="reason">
                {skip === "title" && entry.unit ? t.unitHeading : t.skipReasons[skip]}
                {(skip === "title" || skip === "header") && (
                  <Button
                    look="quiet"
                    onClick={() => session.change(changeEntry(session.draft, list, entry, {}))}
                  >
                    {t.useRow}
                  </Button>
                )}
              </td>
            );
            return (
              <Fragment key={entry.source}>
                <tr data-skip={skip ?? undefined}>
                  <th scope="row" class="numeral">{number}</th>
                  {isBlank ? reason : (
                    <>
                      {SIDES.map((side) => <td key={side}>{cell(entry, side)}</td>)}
                      {hasUnits && (
                        <td>
                          {(!skip || skip === "repeated") && (
                            <UnitSelect
                              units={units}
                              row={number}
                              unit={entry.unit}
                              onMove={(unit) => session.change(moveEntry(session.draft, entry, unit))}
                            />
                          )}
                        </td>
                      )}
                      <td>
                        <IconButton
                          icon="close"
                          label={t.removeRow(number)}
                          onClick={() => session.changeUndoably(removeEntry(session.draft, entry))}
                        />
                      </td>
                    </>
                  )}
                </tr>
                {skip && !isBlank && (
                  <tr data-skip={skip}>
                    <td />
                    {reason}
                  </tr>
                )}
                {entry.leftOut && entry.leftOut.length > 0 && (
                  <tr class="left-out">
                    <td />
                    <td colSpan={width}>
                      {t.textLeftOut} <bdi>{entry.leftOut.join(" · ").slice(0, LEFT_OUT_SHOWN)}</bdi>
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      <Button
        look="quiet"
        icon="plus"
        onClick={() =>
          session.addCards([{ front: null, back: null, unit: entries[entries.length - 1]?.unit }])}
      >
        {t.addRow}
      </Button>
      {!hasUnits && (
        <Button look="quiet" icon="cards" onClick={() => setWantsUnits(true)}>{t.divideIntoUnits}</Button>
      )}
      {picking && (
        <FaceDialog
          session={session}
          face={picking.entry[picking.side]}
          onFace={(face) => setFace(picking.entry, picking.side, face)}
          onClose={() => setPicking(null)}
        />
      )}
    </section>
  );
}
