// "Who's playing?": the players of this device, then everyone on the host, with a search.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { IS_COPY } from "../../core/built_in.ts";
import { shownName } from "../../core/format.ts";
import { language, t } from "../../core/language.ts";
import { go, goToMenu } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import { listPlayers } from "./requests.ts";
import { localPlayers, me } from "../../core/storage/players.ts";
import { PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import type { Wanted } from "./becoming.ts";
import { useChoosing } from "./choosing.tsx";
import { sortedByName, useNameSearch } from "./name_search.tsx";
import { PlayerForm } from "./player_form.tsx";

type Listed = Wanted & { group: string | null; hasPin: boolean };

/** Two classes. */
const SHOWN_AT_ONCE = 120;
const SEARCH_FROM = 9;
const LIST_INTERVAL = 20_000;

export function PlayersScreen(): JSX.Element {
  const list = usePolled(() => listPlayers(), LIST_INTERVAL, [directory.value.host === "gone"]);
  const [form, setForm] = useState<"new" | "edit" | null>(null);

  const [group, setGroup] = useState("");

  const choosing = useChoosing(greet);
  const { players = [], groups = [] } = list && "players" in list ? list : {};

  const everyone = useMemo(() => listEveryone(players), [list, localPlayers.value, language.value]);
  const search = useNameSearch(everyone, t.findYourName, SHOWN_AT_ONCE);
  const { typed, most } = search;
  const found = search.found.filter((player) => !group || player.group === group);
  const here = found.filter(({ slot }) => slot !== undefined);
  const elsewhere = found.filter(({ slot }) => slot === undefined);

  function choose(wanted: Wanted): void {
    setForm(null);
    if (wanted.slot === me().slot) goToMenu();
    else choosing.choose(wanted);
  }

  const section = (title: string, listed: Listed[]): JSX.Element | false =>
    listed.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <ul class="player-list">
          {listed.map((player) => (
            <li key={player.slot ?? player.id}>
              <PlayerButton player={player} onClick={() => choose(player)} />
            </li>
          ))}
        </ul>
      </section>
    );

  return (
    <Page
      title={t.whoIsPlaying}
      wide
      footer={
        <>
          {me().name && <Button onClick={() => setForm("edit")}>{t.editMe}</Button>}
          <Button look="primary" icon={me().name ? undefined : "plus"} onClick={() => setForm("new")}>
            {t.newPlayer}
          </Button>
        </>
      }
    >
      {!typed && <Button icon="calendar" onClick={() => go({ to: "player" })}>{t.myPage}</Button>}
      {!me().name && !IS_COPY && !typed && <p class="note">{t.guestNote}</p>}
      {list && "refused" in list && !IS_COPY && <p class="note">{t.onlyLocalPlayers}</p>}
      {(everyone.length >= SEARCH_FROM || typed || group) && (
        <div class="player-search">
          {search.field}
          {groups.length > 0 && (
            <select
              aria-label={t.whichGroup}
              value={group}
              onChange={({ currentTarget }) => setGroup(currentTarget.value)}
            >
              <option value="">{t.anyGroup}</option>
              {groups.map((name) => <option key={name} value={name}>{name}</option>)}
            </select>
          )}
        </div>
      )}
      {section(t.onThisDevice, here)}
      {section(t.onTheHost, elsewhere.slice(0, most))}
      {elsewhere.length > most && (
        <Button look="quiet" onClick={search.showMore}>
          {t.showMoreNames(elsewhere.length - most)}
        </Button>
      )}
      {found.length === 0 && typed && <p class="empty" role="status">{t.noNameFound}</p>}
      {form && (
        <PlayerForm
          isNew={form === "new"}
          onChoose={choose}
          onSaved={form === "new" ? greet : () => setForm(null)}
          onClose={() => setForm(null)}
        />
      )}
      {choosing.dialog}
    </Page>
  );
}

function greet(): void {
  goToMenu();
  toast(t.helloPlayer(shownName(me().name ?? "")));
}

/** This device's players, the current one first, and then the host's by name. After a merge, two copies are one player. */
function listEveryone(onHost: Listed[]): Listed[] {
  const here = new Map<string, Listed>();
  for (const { slot, id, name, avatar, group, hasPin, isSignedOut } of [me(), ...localPlayers.value]) {
    if (name && !isSignedOut && !here.has(id ?? slot)) {
      here.set(id ?? slot, { slot, id, name, avatar, group, hasPin });
    }
  }
  return [...here.values(), ...sortedByName(onHost.filter(({ id }) => !here.has(id!)))];
}

function PlayerButton({ player, onClick }: { player: Listed; onClick(): void }): JSX.Element {
  const isMe = player.slot === me().slot;
  const detail = isMe ? t.playingNow : player.group;
  return (
    <button
      type="button"
      class="player-button"
      aria-label={[shownName(player.name), player.group].filter(Boolean).join(", ")}
      aria-current={isMe || undefined}
      onClick={onClick}
    >
      <PlayerAvatar avatar={player.avatar} />
      <span class="who">
        <b>
          <bdi>{shownName(player.name)}</bdi>
        </b>{" "}
        {detail && <small>{detail}</small>}
      </span>
      {player.hasPin && <Icon name="lock" />}
    </button>
  );
}
