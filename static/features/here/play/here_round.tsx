// A round on one screen: the zones under one bar, and beside them the show if others play too.
import type { JSX } from "preact";
import type { Match } from "../../../../game/room/match.ts";
import { memberOf } from "../../../../game/room/state.ts";
import { t } from "../../../core/language.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { isCompact, isPortrait } from "../../../ui/media.ts";
import { describeMatchMode } from "../../play/describe.ts";
import { SettingsFields } from "../../play/settings.tsx";
import { Invitation } from "../../room/lobby/invitation.tsx";
import { ModeFeed } from "../../room/match/mode_parts.tsx";
import { ConsoleButton, EndRoundButton, PauseButton } from "../../series/console/controls.tsx";
import { shownSheet } from "../../series/open_sheets.ts";
import { describeRound, TeamBars } from "../../series/round/round_strip.tsx";
import { seriesIn } from "../../series/series_presence.ts";
import { CallOuts } from "../../tv/live/call_outs.tsx";
import { Leaders } from "../../tv/live/live.tsx";
import { runnersOf } from "../../tv/runners.ts";
import { ZoneDevices } from "../controls/seat_controls.tsx";
import { isFacing } from "../facing.ts";
import { FullScreenButton } from "../full_screen.tsx";
import { hasPhones, type HereProps, LostHost } from "../here_gate.tsx";
import { FacingSwitch } from "../lobby/lobby.tsx";
import { useRoundPhase, Zones } from "../zones.tsx";

/** How many players the show lists in a column beside the zones, and in a strip above them. */
const LEADERS = { column: 12, strip: 4 };

type Props = HereProps & { match: Match };

export function HereRound(props: Props): JSX.Element {
  const { here, presence, match } = props;
  const { session, room } = presence;
  const phase = useRoundPhase(presence);
  const pause = (): void => session.do({ do: "pause" });
  useKeys({ p: pause });
  const hasShow = hasPhones(room) || match.entrants.some(({ id }) => memberOf(room, id)?.bot);
  const title = [
    describeRound(presence),
    describeMatchMode(match).name,
    match.series!.double && t.planDouble,
  ];
  const bar = (
    <div class="here-bar">
      <IconButton icon="pause" label={t.pause} disabled={session.isCutOff.value} onClick={pause} />
      <h1>{title.filter(Boolean).join(" · ")}</h1>
      <div class="here-news" data-toasts>
        <ModeFeed presence={presence} match={match}>
          {match.series!.closing ? t.seriesClosingNow : <TeamBars presence={presence} match={match} />}
        </ModeFeed>
        {hasShow && <CallOuts session={session} />}
      </div>
      <FullScreenButton />
    </div>
  );
  return (
    <main data-phase={phase} class="here-round">
      <Zones here={here} isFacing={isFacing(here.zones.length)} bar={bar} />
      {hasShow && <Show {...props} />}
      <LostHost {...props} />
      {seriesIn(presence).paused && !session.isCutOff.value && !shownSheet() && <PauseMenu {...props} />}
    </main>
  );
}

function Show({ here, presence, match }: Props): JSX.Element {
  const isStrip = isCompact() || isPortrait();
  const runners = runnersOf(presence, match).slice(0, LEADERS[isStrip ? "strip" : "column"]);
  return (
    <aside class="here-show">
      <div class="card">
        <Leaders presence={presence} match={match} runners={runners} />
      </div>
      {!here.isLocal && !isCompact() && hasPhones(presence.room) && <Invitation room={presence.room} />}
    </aside>
  );
}

function PauseMenu({ here, presence, match, onLeave }: Props): JSX.Element {
  return (
    <Dialog title={t.seriesPaused} onClose={() => presence.session.do({ do: "resume" })}>
      <PauseButton presence={presence} look="jade" />
      <div class="actions pause-actions">
        <EndRoundButton match={match} />
        <ConsoleButton presence={presence} />
        <Button icon="leave" onClick={onLeave}>{t.leave}</Button>
      </div>
      <ZoneDevices here={here} />
      <FacingSwitch here={here} />
      <SettingsFields />
    </Dialog>
  );
}
