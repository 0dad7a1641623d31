// A device in a class follows its seat: it becomes the seat's pupil, and files the lesson's rounds under them.
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { madeUpNames } from "../../../../game/series/made_up_names.ts";
import type { Pupil } from "../../../../game/series/series.ts";
import { tabTokens } from "../../../core/storage/identity.ts";
import { me as localPlayer } from "../../../core/storage/players.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { admit } from "../../players/becoming.ts";
import { playAs } from "../../players/guest.ts";
import type { Presence } from "../../room/session/presence.ts";
import { isPupil, seriesIn } from "../series_presence.ts";
import { keepRounds } from "./lesson_history.ts";

/** The name that this device's seat last had in a class, unless that was a made-up one. */
export const lastName = new Stored("class-name", v.nullable(v.string()), null);

export function useFollowing(presence: Presence): void {
  const { session, room, me, isOnline } = presence;
  // A tab that joined as another person leaves the browser as it is.
  const follows = isPupil(presence) && !tabTokens.value.player;
  const pupil = seriesIn(presence).pupils?.find(({ id }) => id === me.player);
  useLayoutEffect(() => {
    if (follows && !madeUpNames(room).includes(me.name)) lastName.set(me.name);
  }, [follows, me.name]);
  useLayoutEffect(() => follows && isOnline && pupil ? become(pupil) : undefined, [
    follows,
    isOnline,
    pupil?.id,
  ]);
  useLayoutEffect(() => follows ? keepRounds(session) : undefined, [follows]);
}

/** The teacher's word gives a seat, but doesn't sign a device in past a PIN. Returns the function that calls it off. */
function become(pupil: Pupil): () => void {
  let isWanted = localPlayer().id !== pupil.id && !pupil.hasPin;
  if (isWanted) {
    admit(pupil).then((player) => {
      if (isWanted && !("refused" in player)) playAs(player.slot, false);
    });
  }
  return () => isWanted = false;
}
