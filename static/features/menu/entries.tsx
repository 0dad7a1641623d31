// The start screen's tiles: each way to play alone besides Solo, and each thing to make.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countStars } from "../../../game/journey/progress.ts";
import { CAMPAIGN } from "../../../game/link/campaign.ts";
import { go } from "../../core/navigation/history.ts";
import type { Route } from "../../core/navigation/routes.ts";
import { directory } from "../../core/net/directory.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { isCompact } from "../../ui/media.ts";
import { journey } from "../journey/stored_journey.ts";
import { t } from "../../core/language.ts";

/** `help` is shown where there is room for it. */
type Entry = { icon: IconName; label: string; help?: string; badge?: string; open(): void };

/** On a phone the rest are behind More. */
const WAYS_ON_A_PHONE = 3;

function entry(icon: IconName, label: string, help: string, route: Route, badge?: string | false): Entry {
  return { icon, label, help, badge: badge || undefined, open: () => go(route) };
}

function waysAlone(): Entry[] {
  const { stars, daysTried } = progress.value;
  const earned = stars.reduce((sum, count) => sum + count, 0);
  const travelled = countStars(journey.value.stars);
  const isTried = daysTried.includes(directory.value.today);
  const help = t.entryHelp;
  return [
    entry("grid", t.levels, help.levels, { to: "quick" }),
    entry("star", t.journey, help.journey, { to: "journey" }, travelled > 0 && `★ ${travelled}`),
    entry("calendar", t.daily, help.daily, { to: "daily" }, isTried ? t.isPlayed : t.isNew),
    entry("picture", t.picturePuzzle, help.pictures, { to: "pictures" }),
    entry(
      "flag",
      t.campaign,
      help.campaign,
      { to: "campaign" },
      earned > 0 && `${earned}/${CAMPAIGN.length * 3}`,
    ),
    entry("heart", t.arcadeTitle, help.arcade, { to: "arcade" }),
    entry("leaf", t.relaxed, help.relaxed, { to: "relaxed" }),
    entry("bot", t.demo, help.demo, { to: "deal", setup: preferences.value.quick, mode: "demo" }),
  ];
}

export function WaysAlone(): JSX.Element {
  const [showsMore, setShowsMore] = useState(false);
  const ways = waysAlone();
  const more: Entry = { icon: "plus", label: t.moreWays, open: () => setShowsMore(true) };
  return (
    <>
      <Entries layout="tiles" entries={isCompact() ? [...ways.slice(0, WAYS_ON_A_PHONE), more] : ways} />
      {showsMore && (
        <Dialog title={t.playAlone} onClose={() => setShowsMore(false)}>
          <Entries layout="list" entries={ways.slice(WAYS_ON_A_PHONE)} />
        </Dialog>
      )}
    </>
  );
}

export function ThingsToMake(): JSX.Element {
  return (
    <Entries
      layout="row"
      entries={[
        entry("people", t.teacher, t.entryHelp.teacher, { to: "classes" }),
        entry("cards", t.decksTitle, t.entryHelp.decks, { to: "decks" }),
        entry("edit", t.editorTitle, t.entryHelp.editor, { to: "editor" }),
      ]}
    />
  );
}

function Entries({ layout, entries }: { layout: "tiles" | "list" | "row"; entries: Entry[] }): JSX.Element {
  return (
    <div class={`entries entries-${layout}`}>
      {entries.map(({ icon, label, help, badge, open }) => (
        <button key={icon} type="button" class="button entry" title={help} onClick={open}>
          <Icon name={icon} />
          <span>
            {label}
            {badge && <small class="badge">{` ${badge}`}</small>}
            {layout !== "tiles" && <small class="entry-help">{` ${help}`}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}
