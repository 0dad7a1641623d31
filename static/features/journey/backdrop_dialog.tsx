// The choice of a scene to lay behind boards, with the stars that each still needs.
import type { JSX } from "preact";
import { CHAPTERS, starsToUnlock, unlockedBackdrops } from "../../../game/journey/progress.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { chooseBackdrop, journey } from "./stored_journey.ts";
import { sceneryOf } from "./scenery.ts";
import { t } from "../../core/language.ts";

export function BackdropDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { stars, backdrop } = journey.value;
  const unlocked = unlockedBackdrops(stars);
  return (
    <Dialog title={t.backdrops} onClose={onClose}>
      <p class="muted">{t.backdropsHelp}</p>
      <div class="backdrop-choices">
        {[null, ...CHAPTERS].map((chapter) => {
          const isLocked = chapter !== null && !unlocked.includes(chapter);
          return (
            <button
              key={chapter}
              type="button"
              disabled={isLocked}
              aria-pressed={backdrop.item === chapter}
              onClick={() => chooseBackdrop(chapter)}
            >
              <span class="swatch-scene" style={{ backgroundImage: chapter ? sceneryOf(chapter) : "none" }}>
                {isLocked && (
                  <small>
                    <Icon name="lock" /> {t.starsN(starsToUnlock(chapter))}
                  </small>
                )}
              </span>
              {chapter ? t.chapters[chapter][0] : t.plainFelt}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
