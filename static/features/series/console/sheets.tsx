// The sheets of a series' owner.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { firstUnplayed } from "../../../../game/series/series.ts";
import { liveMatch, memberOf } from "../../../../game/room/state.ts";
import { nameOf } from "../../../core/format.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm, Dialog } from "../../../ui/dialog.tsx";
import { teamName } from "../teams.ts";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { ConsoleBody } from "./console.tsx";
import { MoreControls } from "./more_controls.tsx";
import { closeSheet, type SheetOfOwner } from "../open_sheets.ts";
import { Options } from "./options.tsx";
import { seriesIn } from "../series_presence.ts";
import { PlayerFields, TeamFields } from "./player_fields.tsx";
import { GameFields, PlaylistFields } from "./playlist_fields.tsx";
import { t } from "../../../core/language.ts";
import { DeckList } from "./deck_choice.tsx";

type Props = InRoom & { sheet: SheetOfOwner };

export function OwnersSheet({ presence, sheet }: Props): JSX.Element | null {
  const isOver = !stillApplies(sheet, presence);
  useLayoutEffect(() => void (isOver && closeSheet(sheet)), [sheet, isOver]);
  return isOver ? null : <OpenSheet key={sheet.is} presence={presence} sheet={sheet} />;
}

/** The series goes on while a sheet is open: the player that it is about may leave, or the round may start or end. */
function stillApplies(sheet: SheetOfOwner, presence: Presence): boolean {
  const series = seriesIn(presence);
  if (!presence.isOwner) return false;
  if ("id" in sheet) return memberOf(presence.room, sheet.id) !== undefined;
  if (series.phase === "champion") return false;
  if (sheet.is === "deck" || sheet.is === "new-deck" || sheet.is === "deal-teams") {
    return series.phase === "lobby";
  }
  if (sheet.is === "team") return sheet.team < series.teams.length;
  if (sheet.is === "skip") return sheet.round === series.round;
  if (sheet.is === "end-round") return sheet.match === liveMatch(presence.room)?.number;
  if (sheet.is !== "game") return true;
  const round = sheet.round === "all" ? firstUnplayed(series) : sheet.round;
  return round >= firstUnplayed(series) && round < series.playlist.length;
}

function OpenSheet({ presence, sheet }: Props): JSX.Element | null {
  const { session, room } = presence;
  const series = seriesIn(presence);
  const close = (): void => closeSheet(sheet);
  const form = (title: string, fields: ComponentChildren): JSX.Element => (
    <Dialog title={title} onClose={close}>
      {fields}
      <Button look="jade" onClick={close}>{t.done}</Button>
    </Dialog>
  );
  const ask = (title: string, text: string, action: string, act: () => void): JSX.Element => (
    <Confirm title={title} text={text} action={action} onConfirm={() => (act(), close())} onClose={close} />
  );

  switch (sheet.is) {
    case "console":
      return form(t.consoleTitle, <ConsoleBody presence={presence} />);
    case "controls":
      return form(t.consoleTitle, <MoreControls presence={presence} />);
    case "options":
      return form(t.seriesOptions, <Options presence={presence} />);
    case "playlist":
      return form(t.planRounds, <PlaylistFields presence={presence} />);
    case "game":
      return form(
        sheet.round === "all" ? t.planEveryRound : t.seriesRound(sheet.round + 1),
        <GameFields presence={presence} round={sheet.round} />,
      );
    case "deck":
      return (
        <Dialog title={t.chooseAnotherDeck} onClose={close}>
          <DeckList presence={presence} />
        </Dialog>
      );
    case "new-deck":
      // It is a whole screen, which the room shows in the lobby's place.
      return null;
    case "player":
      return form(nameOf(memberOf(room, sheet.id)!), <PlayerFields presence={presence} id={sheet.id} />);
    case "team":
      return form(teamName(series.teams[sheet.team]), <TeamFields presence={presence} team={sheet.team} />);
    case "remove":
      return ask(
        t.removeName(nameOf(memberOf(room, sheet.id)!)),
        t.consoleRemoveHelp,
        t.remove,
        () => session.do({ do: "remove", id: sheet.id }),
      );
    case "skip":
      return ask(
        t.consoleSkip(sheet.round + 1),
        t.consoleSkipHelp,
        t.consoleSkipIt,
        () => session.do({ do: "skip", round: sheet.round }),
      );
    case "end-round":
      return ask(
        t.consoleEndRound,
        t.consoleEndRoundHelp,
        t.consoleEndRound,
        () => session.do({ do: "end-round", match: sheet.match }),
      );
    case "deal-teams":
      return ask(
        t.seriesTeams,
        t.consoleDealHelp,
        t.change,
        () => session.do({ do: "deal-teams", count: sheet.count }),
      );
    case "finish":
      return ask(t.consoleFinish, t.consoleFinishHelp, t.consoleFinishIt, () => session.do({ do: "finish" }));
  }
}
