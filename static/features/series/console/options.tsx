// The owner's options behind a preset: time, teams, handicaps and the room itself.
import type { JSX } from "preact";
import { LIMITS } from "../../../../game/core/limits.ts";
import { clearsAnyPair } from "../../../../game/series/card_terms.ts";
import { isListFixed } from "../../../../game/series/class_list.ts";
import type { SeriesRules } from "../../../../game/series/series.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { range, Select } from "../../../ui/select.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { describeSpan, MINUTE, SECOND } from "../describe_rules.ts";
import { RoundListenField } from "../listening.tsx";
import { openSheet } from "../open_sheets.ts";
import { seriesIn } from "../series_presence.ts";
import { GroupField } from "../people/class_list.tsx";
import { t } from "../../../core/language.ts";

const ROUND_LIMITS = [1, 2, 3, 5, 8, 10, 15, 20].map((minutes) => minutes * MINUTE);
const CLOSINGS = [15, 30, 45, 60, 120].map((seconds) => seconds * SECOND);

export function Options({ presence }: InRoom): JSX.Element {
  const { session, room } = presence;
  const series = seriesIn(presence);
  const { rules, teams, phase, kind, playlist } = series;
  const change = (changes: Partial<SeriesRules>): void => session.do({ do: "rules", changes });
  const deal = (count: number): void =>
    series.isArranged ? openSheet({ is: "deal-teams", count }) : session.do({ do: "deal-teams", count });
  return (
    <>
      <Button icon="edit" detail={t.planRoundsHelp} onClick={() => openSheet({ is: "playlist" })}>
        {t.planRoundsN(playlist.length)}
      </Button>
      {kind === "class" && (
        <section class="options card stack" aria-label={t.cardsLabel}>
          <Switch
            label={t.twoBends}
            on={!clearsAnyPair(series)}
            onChange={(twoBends) => change({ anyPair: !twoBends })}
          />
          <small>{t.twoBendsHelp}</small>
          <RoundListenField presence={presence} round="all" />
        </section>
      )}
      <section class="options card stack" aria-label={t.seriesTime}>
        <Select<SeriesRules["limit"]>
          label={t.seriesLimit}
          value={rules.limit}
          options={["usual", "none", ...ROUND_LIMITS]}
          describe={(limit) => typeof limit === "number" ? describeSpan(limit) : t.seriesLimits[limit]}
          onPick={(limit) => change({ limit })}
        />
        <Select
          label={t.seriesClosing}
          value={rules.closing}
          options={[null, ...CLOSINGS]}
          describe={(closing) => closing === null ? t.seriesNone : describeSpan(closing)}
          onPick={(closing) => change({ closing })}
        />
        <small>{t.seriesClosingHelp}</small>
        <Switch label={t.seriesAutoNext} on={rules.autoNext} onChange={(autoNext) => change({ autoNext })} />
      </section>
      <section class="options card stack" aria-label={t.players}>
        {phase === "lobby" && (
          <Select
            label={t.seriesTeams}
            value={teams.length}
            options={[0, ...range(2, LIMITS.teams)]}
            describe={(count) => count === 0 ? t.seriesNone : String(count)}
            onPick={deal}
          />
        )}
        {teams.length > 0 && <small>{t.seriesTeamsHelp}</small>}
        {phase === "lobby" && teams.length > 0 && (
          <Button icon="shuffle" onClick={() => deal(teams.length)}>
            {t.seriesDealAgain}
          </Button>
        )}
        <Switch
          label={t.handicapsAuto}
          on={rules.autoHandicaps}
          onChange={(autoHandicaps) => change({ autoHandicaps })}
        />
        <small>{t.handicapsHelp}</small>
        {kind === "class" && (phase === "playing" || phase === "standings") && (
          isListFixed(series)
            ? <small>{t.rosterFixed(rules.group!)}</small>
            : <GroupField presence={presence} />
        )}
      </section>
      <section class="options card stack" aria-label={t.roomN(room.code)}>
        <LockSwitch presence={presence} />
        <Switch
          label={t.allowChat}
          on={room.settings.chat}
          onChange={(chat) => session.do({ do: "settings", changes: { chat } })}
        />
        {kind === "class" && (
          <>
            <Switch
              label={t.tvShowAll}
              on={rules.showsAll ?? false}
              onChange={(showsAll) => change({ showsAll })}
            />
            <small>{t.tvShowAllHelp}</small>
          </>
        )}
        <Switch label={t.seriesFreeText} on={rules.freeText} onChange={(freeText) => change({ freeText })} />
        <Switch
          label={t.listRoom}
          on={room.settings.listed}
          onChange={(listed) => session.do({ do: "settings", changes: { listed } })}
        />
      </section>
    </>
  );
}

export function LockSwitch({ presence }: InRoom): JSX.Element {
  const { kind, rules } = seriesIn(presence);
  return (
    <>
      <Switch
        label={t.consoleLock}
        on={rules.locked}
        onChange={(locked) => presence.session.do({ do: "rules", changes: { locked } })}
      />
      {kind === "class" && rules.locked && <small>{t.consoleLockHelp}</small>}
    </>
  );
}
