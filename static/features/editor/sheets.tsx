// The editor's dialogs: the rules of a drawing, its name, and the layouts that have been kept.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelSetup } from "../../../game/link/levels.ts";
import { MOST_KINDS } from "../../../game/link/special/deal.ts";
import { LAYOUT_CHARACTERS } from "../../../game/link/special/layout.ts";
import { readName } from "../../../game/core/text.ts";
import { LinkSetupFields } from "../../puzzles/link/setup_fields.tsx";
import { dropLayout, keptLayouts } from "../../puzzles/special/kept_layouts.ts";
import { LayoutList } from "../../puzzles/special/layout_list.tsx";
import { Button } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { range, Select } from "../../ui/select.tsx";
import { TextForm } from "../../ui/text_form.tsx";
import { useProof } from "../players/choosing.tsx";
import { changeDraft, draft, freeName, keepDraft, replaceDraft } from "./draft.ts";
import { BLANK, drawingOf, setupOf } from "./drawing.ts";
import { t } from "../../core/language.ts";

type Props = { onClose(): void };

export function RulesSheet({ onClose }: Props): JSX.Element {
  const { cells, gravity, kinds } = draft();
  const { empty, tile } = LAYOUT_CHARACTERS;
  const redraw = (cells: string): void => (changeDraft({ cells }), onClose());
  return (
    <Dialog title={t.layoutRules} onClose={onClose}>
      <LinkSetupFields
        setup={{ ...levelSetup(1), gravity, layout: setupOf(draft()).layout || tile + tile }}
        onChange={({ gravity }) => changeDraft({ gravity })}
      />
      <Select
        label={t.kindsOfTile}
        value={kinds}
        options={[null, ...range(1, MOST_KINDS)]}
        describe={(kinds) => String(kinds ?? t.fourOfEach)}
        onPick={(kinds) => changeDraft({ kinds })}
      />
      <p class="muted">{t.kindsHelp}</p>
      <div class="actions">
        <Button icon="grid" onClick={() => redraw(cells.replaceAll(empty, tile))}>{t.fillField}</Button>
        <Button icon="bin" onClick={() => redraw(BLANK.cells)}>{t.clearField}</Button>
      </div>
    </Dialog>
  );
}

export function KeepSheet({ onClose }: Props): JSX.Element {
  const [name, setName] = useState(() => draft().name || freeName());
  const [isRefused, setRefused] = useState(false);
  const proof = useProof();
  const read = readName(name);
  const replaces = "text" in read && keptLayouts().some((kept) => kept.name === read.text);

  function save(): void {
    if ("refused" in read) return setRefused(true);
    const keep = (): void => (keepDraft(read.text), onClose());
    if (replaces) proof.prove(keep, t.replacingNeedsProof);
    else keep();
  }
  return (
    <>
      <Dialog title={t.keepLayout} onClose={onClose}>
        <TextForm label={t.layoutName} value={name} onInput={setName} onSubmit={save}>
          <Button look="primary" submit>{t.save}</Button>
        </TextForm>
        {replaces && <p class="note">{t.replacesLayout}</p>}
        {isRefused && "refused" in read && <p class="problem" role="alert">{t.refusals[read.refused]}</p>}
      </Dialog>
      {proof.dialog}
    </>
  );
}

export function LayoutsSheet({ onClose }: Props): JSX.Element {
  const [removing, setRemoving] = useState<{ id: string; name: string } | null>(null);
  const proof = useProof();
  return (
    <>
      <Dialog title={t.myLayouts} onClose={onClose}>
        <Button icon="plus" onClick={() => (replaceDraft({ ...BLANK, name: "" }), onClose())}>
          {t.newLayout}
        </Button>
        {keptLayouts().length === 0 && <p class="muted">{t.noLayoutsKept}</p>}
        <LayoutList
          onPick={(kept) => (replaceDraft({ ...drawingOf(kept) ?? BLANK, name: kept.name }), onClose())}
          onRemove={(kept) => proof.prove(() => setRemoving(kept), t.removingNeedsProof)}
        />
      </Dialog>
      {proof.dialog}
      {removing && (
        <Confirm
          title={t.removeName(removing.name)}
          text={t.removeLayoutHelp}
          action={t.remove}
          onConfirm={() => (dropLayout(removing.id), setRemoving(null))}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}
