// A Party or a Class on a player's or the owner's device: shows whichever part of the series is theirs at the moment.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { entrantOf } from "../../../game/room/match.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { lateComponent, lateScreen } from "../../ui/on_demand.tsx";
import { HOSTING } from "../../part_list.ts";
import { useLeaving } from "../room/leaving.tsx";
import type { InRoom } from "../room/session/presence.ts";
import { Champion } from "./standings/champion.tsx";
import { SeriesLobby } from "./lobby.tsx";
import { reportSeriesNews } from "./news.ts";
import { closeSheet, closeSheets, type Sheet, shownSheet } from "./open_sheets.ts";
import { isPupil, leadsClass, seriesIn } from "./series_presence.ts";
import { useUsualGroup } from "./people/class_list.tsx";
import { useFollowing } from "./people/following.ts";
import { useKeptNeeds } from "./people/own_needs.tsx";
import { RoundPlay } from "./round/round_play.tsx";
import { RoundWatch } from "./round/round_watch.tsx";
import { Standings } from "./standings/standings.tsx";
import { t } from "../../core/language.ts";
import { formatRoute } from "../../core/navigation/routes.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { OwnNameFields } from "./people/own_name.tsx";

const OwnersSheet = lateComponent(HOSTING, (p) => p.OwnersSheet);
const ConsoleScreen = lateScreen(HOSTING, (p) => p.ConsoleScreen);
const NewDeck = lateScreen(HOSTING, (p) => p.NewDeck);

export function SeriesRoom({ presence }: InRoom): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const { phase, kind } = seriesIn(presence);
  const match = liveMatch(room);
  const entrant = match && entrantOf(match, me.id);
  const plays = Boolean(entrant && !entrant.forfeited);

  const isAtStake = (phase === "playing" || phase === "standings") && (isOwner || me.role === "seated");
  const { leave, question } = useLeaving(
    isAtStake,
    t.seriesLeave[kind],
    leadsClass(presence) ? t.seriesLeaveAsTeacher(room.code) : t.seriesLeaveHelp,
  );
  useLayoutEffect(() => reportSeriesNews(session), []);
  // A sheet outlasts the end of a round, so that nothing typed is lost, but never lies over a new board.
  useLayoutEffect(() => void (plays && closeSheets()), [plays, match?.number]);
  useLayoutEffect(() => closeSheets, []);
  const sheet = shownSheet();
  useLayoutEffect(() => void (isOwner && HOSTING.load()), [isOwner]);
  useUsualGroup(presence);
  useFollowing(presence);
  useKeptNeeds(presence);

  const props = { presence, onLeave: leave };
  const Round = plays ? RoundPlay : isOwner ? ConsoleScreen : RoundWatch;
  const Between = phase === "lobby" ? SeriesLobby : phase === "champion" ? Champion : Standings;
  return (
    <>
      {match
        ? <Round key={`${session.kind.matchKey(match)}/${entrant?.board}`} match={match} {...props} />
        : sheet?.is === "new-deck"
        ? <NewDeck presence={presence} sheet={sheet} />
        : <Between {...props} />}
      {sheet && <ShownSheet presence={presence} sheet={sheet} />}
      {question}
    </>
  );
}

/** Those that any player can open are here, so that a class needn't fetch the owner's screens. */
export function ShownSheet({ presence, sheet }: InRoom & { sheet: Sheet }): JSX.Element {
  const { id, code } = presence.room;
  const close = (): void => closeSheet(sheet);
  if (sheet.is === "invitation") {
    return <ShareDialog title={t.roomN(code)} hash={formatRoute({ to: "room", id })} onClose={close} />;
  }
  if (sheet.is !== "own-name") return <OwnersSheet presence={presence} sheet={sheet} />;
  return (
    <Dialog
      title={isPupil(presence) && !sheet.types && seriesIn(presence).rules.roster.length > 0
        ? t.rosterWhichAreYou
        : t.changeName}
      onClose={close}
    >
      <OwnNameFields presence={presence} types={sheet.types} onDone={close} />
    </Dialog>
  );
}
