// One screen before its first round: who stands where, what will be played, and the way in for phones.
import type { JSX } from "preact";
import { hasFreeSeat, seatedIn } from "../../../../game/room/state.ts";
import { t } from "../../../core/language.ts";
import { Backdrop } from "../../../ui/backdrop.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { PageScroll } from "../../../ui/page.tsx";
import { OffersButton } from "../../decks/offers/offers_button.tsx";
import { Invitation } from "../../room/lobby/invitation.tsx";
import { pickedIn, pictureStatus } from "../../room/lobby/room_picture.ts";
import { AddBots } from "../../room/lobby/seats.tsx";
import { whenChecked } from "../../room/lobby/start_check.ts";
import { Plan } from "../../series/lobby.tsx";
import { openSheet } from "../../series/open_sheets.ts";
import { Person, TeamHeading, Watchers } from "../../series/people/people.tsx";
import { seriesIn } from "../../series/series_presence.ts";
import { teamColour } from "../../series/teams.ts";
import type { InRoom } from "../../room/session/presence.ts";
import { HowToJoin } from "../controls/seat_controls.tsx";
import { canFace, facing, isFacing } from "../facing.ts";
import { FullScreenButton } from "../full_screen.tsx";
import { type HereProps, isAnswered } from "../here_gate.tsx";
import type { HereRoom } from "../seats/here_room.ts";
import { SeatCards } from "./seat_cards.tsx";

export function HereLobby({ here, presence, onLeave }: HereProps): JSX.Element {
  const { session, room, isOnline } = presence;
  const picked = pickedIn(presence);
  const others = seatedIn(room).filter(({ zone }) => !zone);
  return (
    <main data-phase="lobby" class="page series here-lobby">
      <Backdrop />
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={onLeave} />
        <h1>{t.oneScreen}</h1>
        <FullScreenButton />
      </div>
      <PageScroll label={t.oneScreen}>
        <div class="page-body stack">
          <SeatCards here={here} presence={presence} />
          <Teams presence={presence} />
          <HowToJoin />
          <div class="here-plan">
            <div class="stack">
              {picked.problem && <p class="problem" role="alert">{picked.problem}</p>}
              <Plan presence={presence} />
              <div class="actions">
                <Button icon="cards" onClick={() => openSheet({ is: "deck" })}>{t.hereUseDeck}</Button>
                {!here.isLocal && <OffersButton presence={presence} note={t.photosInParty} />}
              </div>
            </div>
            <section class="card stack crowd" aria-label={t.hereMorePlayers}>
              <h2>{t.hereMorePlayers}</h2>
              {!here.isLocal && <Invitation room={room} />}
              {others.length > 0 && (
                <ul class="people few">
                  {others.map((member) => <Person key={member.id} presence={presence} member={member} />)}
                </ul>
              )}
              <Watchers presence={presence} />
              {hasFreeSeat(room) && <AddBots presence={presence} />}
            </section>
          </div>
        </div>
      </PageScroll>
      <div class="page-foot series-foot">
        <p class="status" role="status">{isOnline ? pictureStatus(presence) : t.reconnecting}</p>
        <div class="actions">
          <FacingSwitch here={here} />
          <Button
            look="primary"
            icon="play"
            disabled={picked.isBusy || !here.zones.every(isAnswered)}
            onClick={() => whenChecked(() => session.do({ do: "start" }))}
          >
            {t.startMatch}
          </Button>
        </div>
      </div>
    </main>
  );
}

/** Each leads to its name and colour. */
function Teams({ presence }: InRoom): JSX.Element | null {
  const { teams } = seriesIn(presence);
  if (teams.length === 0) return null;
  const seated = seatedIn(presence.room);
  return (
    <section class="card here-teams">
      {teams.map((each, team) => (
        <div class="team" key={team} style={{ "--team": teamColour(each) }}>
          <TeamHeading
            presence={presence}
            team={team}
            size={seated.filter((member) => member.team === team).length}
          />
        </div>
      ))}
    </section>
  );
}

export function FacingSwitch({ here }: { here: HereRoom }): JSX.Element | null {
  if (!canFace()) return null;
  return <Switch label={t.hereFacing} on={isFacing(here.zones.length)} onChange={(on) => facing.set(on)} />;
}
