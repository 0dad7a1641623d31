// What was left out of a pasted class list, and why.
import type { JSX } from "preact";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { ClassList } from "../../../../game/players/class_list.ts";
import { t } from "../../../core/language.ts";

const SKIPS_SHOWN = 5;

export function NamesLeftOut({ list: { leftOut, skipped } }: { list: ClassList }): JSX.Element {
  return (
    <>
      {leftOut.length > 0 && (
        <div class="names-left-out muted" role="group" tabIndex={0} aria-label={t.classLeftOut}>
          <b>{t.classLeftOut}</b>
          {leftOut.slice(0, LIMITS.namesPasted).map(({ line, lastLine, text }, index) => (
            <p key={index}>
              {lastLine ? t.classLines(line, lastLine) : t.classLine(line)} <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      )}
      {skipped.length > 0 && (
        <div class="problem" role="status">
          {skipped.slice(0, SKIPS_SHOWN).map(({ line, text, why }, index) => (
            <p key={index}>
              {why === "repeated"
                ? t.classRepeated(line, text)
                : t.classTooLong(line, text, LIMITS.nameLength)}
            </p>
          ))}
          {skipped.length > SKIPS_SHOWN && <p>{t.classMoreSkipped(skipped.length - SKIPS_SHOWN)}</p>}
        </div>
      )}
    </>
  );
}
