// "Tap your name": the class list as buttons, with the name that this device had last time first.
import type { JSX } from "preact";
import { listedName } from "../../../../game/series/corrections.ts";
import { t } from "../../../core/language.ts";
import { isGuest, me as localPlayer } from "../../../core/storage/players.ts";
import { Button } from "../../../ui/button.tsx";
import { useChoosing } from "../../players/choosing.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { seriesIn } from "../series_presence.ts";
import { lastName } from "./following.ts";

/** The name that this device's last seat had, or else its player's. With a list, only one that is on it. */
export function likelyName(presence: Presence): string | undefined {
  const series = seriesIn(presence);
  const local = localPlayer();
  const names = [lastName.value, isGuest(local) ? null : local.name].flatMap((name) => name ?? []);
  return series.rules.roster.length === 0
    ? names[0]
    : names.flatMap((name) => listedName(series, name) ?? [])[0];
}

/** A name that is in use stays in its place, since a whole class taps at once. Tapping it asks the teacher. */
export function NameChoice({ presence, onDone }: InRoom & { onDone?(): void }): JSX.Element {
  const { session, room, me } = presence;
  const { rules: { roster }, pupils } = seriesIn(presence);
  const own = me.unconfirmed ? null : me.name;
  const first = likelyName(presence);
  const others = room.members.filter((member) =>
    member.id !== me.id && member.away === null && !member.maker && !member.unconfirmed
  );
  const isInUse = (name: string): boolean => others.some((member) => member.name === name);
  const { choose, dialog } = useChoosing(({ id, name, token }) =>
    claim(pupils?.find((pupil) => pupil.id === id)?.name ?? name!, token)
  );

  function pick(name: string): void {
    const pupil = pupils?.find((pupil) => pupil.name === name);
    const { id, token } = localPlayer();
    if (pupil?.hasPin && pupil.id !== id) choose(pupil);
    else claim(name, token);
  }

  function claim(name: string, token: string): void {
    session.do({ do: "claim", name, token });
    onDone?.();
  }

  return (
    <>
      {first && first !== own && (
        <Button
          look={isInUse(first) ? "plain" : "primary"}
          onClick={() => pick(first)}
        >
          <bdi class="name">{first}</bdi>
        </Button>
      )}
      <div class="class-names">
        {roster.filter((name) => name !== first || name === own).map((name) => (
          <button
            key={name}
            type="button"
            class={isInUse(name) ? "button plain in-use" : "button plain"}
            aria-current={name === own}
            onClick={() => pick(name)}
          >
            <bdi class="name">{name}</bdi>
          </button>
        ))}
      </div>
      {roster.some(isInUse) && <small class="muted">{t.rosterInUse}</small>}
      {dialog}
    </>
  );
}
