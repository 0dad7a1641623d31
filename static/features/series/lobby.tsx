// A Party or a Class before its first round.
import type { JSX } from "preact";
import { memberOf, seatedIn } from "../../../game/room/state.ts";
import { clearsAnyPair } from "../../../game/series/card_terms.ts";
import { nameOf } from "../../core/format.ts";
import { LinkExamples } from "../../puzzles/link/link_examples.tsx";
import { Button } from "../../ui/button.tsx";
import { isCompact } from "../../ui/media.ts";
import { Chat } from "../room/chat.tsx";
import { Invitation } from "../room/lobby/invitation.tsx";
import { summaryOf } from "../decks/board/deck_names.ts";
import { OffersButton } from "../decks/offers/offers_button.tsx";
import { plannedIn } from "./planning.ts";
import type { InRoom, Presence } from "../room/session/presence.ts";
import { BigScreenLink } from "../room/lobby/room_menu.tsx";
import { pickedIn, pictureStatus } from "../room/lobby/room_picture.ts";
import { whenChecked } from "../room/lobby/start_check.ts";
import { SeatButton } from "./console/controls.tsx";
import { describeRules } from "./describe_rules.ts";
import { SeriesFrame } from "./frame.tsx";
import { isSoundOnly, RoundsListening } from "./listening.tsx";
import { openSheet } from "./open_sheets.ts";
import { OwnName } from "./people/own_name.tsx";
import { isPupil, leadsClass, type ScreenProps, seriesIn } from "./series_presence.ts";
import { People } from "./people/people.tsx";
import { Playlist } from "./playlist.tsx";
import { Approvals } from "./console/approvals.tsx";
import { GroupField } from "./people/class_list.tsx";
import { t } from "../../core/language.ts";

export function SeriesLobby({ presence, onLeave }: ScreenProps): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const picked = pickedIn(presence);
  // A PC that only drives the TV would hold up every round until its time ran out.
  const mayBeOnlyTheHost = isOwner && me.role === "seated" && !isCompact();
  const invitation = (
    <Invitation room={room}>
      <div class="actions small">
        <Button icon="share" onClick={() => openSheet({ is: "invitation" })}>{t.invite}</Button>
        {isOwner && <BigScreenLink presence={presence} />}
      </div>
    </Invitation>
  );
  return (
    <SeriesFrame
      presence={presence}
      onLeave={onLeave}
      phase="lobby"
      title={`${t.seriesKinds[seriesIn(presence).kind]} · ${t.roomN(room.code)}`}
      aside={
        <>
          {isOwner ? invitation : <OwnName presence={presence} />}
          {isCompact() && <Approvals presence={presence} />}
          {picked.problem && <p class="problem" role="alert">{picked.problem}</p>}
          <Plan presence={presence} />
        </>
      }
      status={statusOf(presence)}
      actions={
        <>
          <SeatButton presence={presence} />
          {mayBeOnlyTheHost && (
            <Button icon="eye" onClick={() => session.do({ do: "stand" })}>{t.seriesNotPlaying}</Button>
          )}
          {isOwner && (
            <Button
              look="primary"
              icon="play"
              disabled={picked.isBusy || seatedIn(room).length === 0}
              onClick={() => whenChecked(() => session.do({ do: "start" }))}
            >
              {t.startMatch}
            </Button>
          )}
        </>
      }
    >
      {!isCompact() && <Approvals presence={presence} />}
      {!isOwner && <HowToPlay presence={presence} />}
      <People presence={presence} />
      {isOwner && !leadsClass(presence) && <OffersButton presence={presence} note={t.photosInParty} />}
      {room.settings.chat && <Chat presence={presence} />}
      {!isOwner && !isPupil(presence) && invitation}
    </SeriesFrame>
  );
}

function statusOf(presence: Presence): string {
  const { room, isOwner } = presence;
  if (!isOwner) return waitingForOwner(presence);
  const players = seatedIn(room).length;
  const isAlone = seatedIn(room).every(({ id }) => id === room.owner);
  return pictureStatus(presence) ?? (isAlone ? t.seriesNobodyYet : t.seriesHere(players));
}

export function waitingForOwner({ room }: Presence): string {
  const owner = memberOf(room, room.owner);
  if (room.series!.kind === "class") {
    return owner?.away === null ? t.seriesTeacherStarts : t.seriesTeacherAway;
  }
  if (!owner) return t.waitingForPlayers;
  // A PC that only steers has a made-up name, which nobody in the room has seen.
  return owner.role === "seated" ? t.waitingForOwner(nameOf(owner)) : t.seriesHostStarts;
}

/** What will be played, with the owner's ways to change it. */
export function Plan({ presence }: InRoom): JSX.Element {
  const series = seriesIn(presence);
  return (
    <section class="plan card stack" aria-label={t.planRounds}>
      <h2>{t.planRoundsN(series.playlist.length)}</h2>
      <Playlist presence={presence} />
      <p class="muted">{describeRules(series)}</p>
      <RoundsListening presence={presence} />
      {leadsClass(presence) && <GroupField presence={presence} />}
      {presence.isOwner && (
        <div class="button-grid">
          {series.kind === "class"
            ? (
              <Button
                look={plannedIn(presence, "all").deck ? "plain" : "jade"}
                icon="cards"
                onClick={() => openSheet({ is: "deck" })}
              >
                {t.chooseAnotherDeck}
              </Button>
            )
            : <Button icon="edit" onClick={() => openSheet({ is: "playlist" })}>{t.planRounds}</Button>}
          <Button icon="settings" onClick={() => openSheet({ is: "options" })}>{t.seriesOptions}</Button>
        </div>
      )}
      {!presence.isOwner && <OffersButton presence={presence} />}
    </section>
  );
}

/** The rule, for those who wait. Many have never played, and a round leaves no time to ask. */
function HowToPlay({ presence }: InRoom): JSX.Element | null {
  const first = plannedIn(presence, 0);
  if (first.puzzle !== "link") return null;
  const sample = first.deck && summaryOf(first.deck)?.sample;
  const isAnyPair = first.deck && clearsAnyPair(seriesIn(presence)) && (!sample || sample.back);
  return (
    <section class="how-to-play card stack" aria-label={t.seriesHowTo}>
      <h2>{t.seriesHowTo}</h2>
      <p>{isAnyPair ? t.seriesHowToAnyPair : first.deck ? t.seriesHowToCards : t.seriesHowToTiles}</p>
      {isSoundOnly(first) && <p>{t.listenRule}</p>}
      {!isAnyPair && <LinkExamples />}
    </section>
  );
}
