// Makes a teacher's first class from a lobby, since going to her own page would give up the room.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { lateComponent } from "../../../ui/on_demand.tsx";
import { HOSTING } from "../../../part_list.ts";
import { t } from "../../../core/language.ts";

const ClassDialog = lateComponent(HOSTING, (p) => p.ClassDialog);

export function FirstClassButton({ onAdded }: { onAdded(group: string | null): void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>{t.classPaste}</Button>
      {isOpen && (
        <ClassDialog
          asTeacher
          groups={[]}
          usualGroup={t.classUsualGroup}
          onDone={(group) => (setOpen(false), onAdded(group ?? null))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
