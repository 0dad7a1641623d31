// A player's page: their totals, pace, daily boards and latest games.
import type { JSX } from "preact";
import { daysOf, paceOf, type Profile, totalsOf } from "../../../../game/players/profile.ts";
import type { Player } from "../../../../game/players/player.ts";
import { shownName } from "../../../core/format.ts";
import { go, replaceWith } from "../../../core/navigation/history.ts";
import { askAsPlayer } from "../../../core/net/api.ts";
import { directory } from "../../../core/net/directory.ts";
import { gameHistory } from "../history.ts";
import { ownName } from "../own_name.ts";
import { me } from "../../../core/storage/players.ts";
import { progress } from "../../../core/storage/progress.ts";
import { PlayerAvatar } from "../../../ui/avatar.tsx";
import { Button } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Message, Page } from "../../../ui/page.tsx";
import { Calendar } from "./calendar.tsx";
import { PaceChart } from "./pace_chart.tsx";
import { RecentGames } from "./recent_games.tsx";
import { t } from "../../../core/language.ts";

/** Without an id it is the page of whoever is playing, which needs no host. */
export function ProfileScreen({ id }: { id?: string }): JSX.Element {
  if (id !== undefined && id !== me().id) return <OthersProfile id={id} />;
  const player = { ...me(), name: ownName() };
  return <ProfilePage player={player} history={gameHistory.value} days={daysOf([progress.value])} isOwn />;
}

function OthersProfile({ id }: { id: string }): JSX.Element {
  const answer = useLoaded(() => askAsPlayer<Profile & { player: Player }>("GET", `players/${id}/profile`), [
    id,
    directory.value.host,
  ]);
  if (!answer) return <Message title={t.loading} isWait />;
  if (!("refused" in answer)) return <ProfilePage {...answer} isOwn={false} />;
  const why: string = answer.refused;
  const [title, text] = why === "needs-pin"
    ? t.profileLocked
    : why === "unknown-player"
    ? t.profileGone
    : [t.refusals[answer.refused]];
  return (
    <Message title={title} text={text}>
      <Button look="primary" onClick={() => replaceWith({ to: "players" })}>{t.allPlayers}</Button>
    </Message>
  );
}

type Props = Profile & { player: Pick<Player, "name" | "avatar" | "group">; isOwn: boolean };

function ProfilePage({ player, history, days, isOwn }: Props): JSX.Element {
  const { games, wins } = totalsOf(history);
  const totals = [[t.profileGames, games], [t.profileWins, wins], [t.profileCombo, history.combo]];
  return (
    <Page title={isOwn ? t.myPage : t.playersPage} wide>
      <div class="profile">
        <div class="stack">
          <section class="profile-head card stack">
            <div class="summary">
              <PlayerAvatar avatar={player.avatar} />
              <div class="who">
                <h2 class="name">
                  <bdi>{shownName(player.name)}</bdi>
                </h2>
                {player.group && (
                  <small>
                    <bdi>{player.group}</bdi>
                  </small>
                )}
              </div>
              {isOwn && (
                <Button look="quiet" icon="people" onClick={() => go({ to: "players" })}>{t.change}</Button>
              )}
            </div>
            <dl class="profile-totals">
              {totals.map(([label, number]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd class="numeral">{number}</dd>
                </div>
              ))}
            </dl>
          </section>
          <Calendar days={days} today={directory.value.today} />
        </div>
        <div class="stack">
          <PaceChart points={paceOf(history)} />
          <RecentGames games={history.recent} isOwn={isOwn} />
        </div>
      </div>
    </Page>
  );
}
