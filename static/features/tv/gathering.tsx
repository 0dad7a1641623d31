// Before a series: everyone who has joined, in their teams, and the rounds to come.
import type { JSX } from "preact";
import { settingsOf } from "../../../game/series/playlist.ts";
import { type Member, seatedIn } from "../../../game/room/state.ts";
import { nameOf } from "../../core/format.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Icon } from "../../ui/icon.tsx";
import { describeMode } from "../play/describe.ts";
import { teamColour, teamName } from "../series/teams.ts";
import type { InRoom } from "../room/session/presence.ts";
import { t } from "../../core/language.ts";

/** Pairs of a number of names and the font size, in em, at which that many fit. A team's heading counts as three. */
const SIZES = [[8, 1.5], [18, 1.15], [36, 0.95], [60, 0.8], [72, 0.7], [Infinity, 0.62]];
const HEADING = 3;
/** Up to this many players, there is room for whole names. */
const ROOMY = 18;

export function Gathering({ presence: { room } }: InRoom): JSX.Element {
  const { teams, playlist } = room.series!;
  const players = seatedIn(room);
  const count = players.length + HEADING * teams.length;
  const [, size] = SIZES.find(([most]) => count <= most)!;
  const roomy = count <= ROOMY;
  return (
    <section class="tv-gathering card" aria-label={t.players}>
      <h2>{players.length > 0 ? t.tvJoined(players.length) : t.tvNobodyYet}</h2>
      <div class="tv-crowd" style={{ fontSize: `${size}em` }}>
        {teams.length === 0 && <Guests players={players} roomy={roomy} />}
        {teams.map((team, index) => (
          <div key={index} class="tv-team" style={{ "--player": teamColour(team) }}>
            <h3>
              <bdi>{teamName(team)}</bdi>
            </h3>
            <Guests players={players.filter((member) => member.team === index)} roomy={roomy} />
          </div>
        ))}
      </div>
      <ol class="tv-playlist" aria-label={t.tvPlaylist}>
        {playlist.map(({ double }, round) => {
          const { icon, name } = describeMode(settingsOf(room, round));
          return (
            <li key={round}>
              <Icon name={icon} /> {name} {double && <b>×2</b>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Guests({ players, roomy }: { players: Member[]; roomy: boolean }): JSX.Element {
  return (
    <ul class={roomy ? "tv-guests roomy" : "tv-guests"}>
      {players.map((member) => (
        <li key={member.id} class={member.away === null ? "tv-shown" : "absent"}>
          <Avatar who={member} />
          <bdi class="name">{nameOf(member)}</bdi>
        </li>
      ))}
    </ul>
  );
}
