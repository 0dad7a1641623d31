// The buttons with which a person says how a text file is encoded, since no program can tell.
import type { JSX } from "preact";
import { t } from "../../core/language.ts";
import { Button } from "../../ui/button.tsx";
import { type Encoding, ENCODINGS } from "./list_file.ts";

/** A file that isn't UTF-8, and what it was last read as. The choices stay, since the first may be wrong. */
export type Undecoded = { file: File; encoding?: Encoding };

export function Encodings({ of, onPick }: { of: Undecoded; onPick(encoding: Encoding): void }): JSX.Element {
  return (
    <div class="stack encodings">
      {of.encoding && <p class="muted">{t.readAs(of.encoding)}</p>}
      <div>
        {ENCODINGS.filter((encoding) => encoding !== of.encoding).map((encoding) => (
          <Button
            key={encoding}
            detail={t.encodings[encoding]}
            onClick={() => onPick(encoding)}
          >
            {encoding}
          </Button>
        ))}
      </div>
    </div>
  );
}
