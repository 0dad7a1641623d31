// The owner's choice of a room's picture. Any but a scene goes up as a small fresh JPEG, so that all get the same
// square and nothing else. The latest choice wins, and the owner holds the match back until it has arrived.
import { signal } from "@preact/signals";
import { Queue } from "../../../../game/core/queue.ts";
import { ask, bearing, type Failure } from "../../../core/net/api.ts";
import { isHostless } from "../../../core/net/hostless.ts";
import { copyOf } from "../../pictures/host_pictures.ts";
import type { Picked } from "../../pictures/picture_choices.tsx";
import { bytesOf, canReadCanvas } from "../../../ui/canvas/picture_file.ts";
import { openPicture } from "../../pictures/sources.ts";
import { t } from "../../../core/language.ts";
import type { Presence } from "../session/presence.ts";
import type { RoomSession } from "../session/room_session.ts";

const UPLOAD_PATIENCE = 30_000;

/** A choice that is on its way or has failed. It outlives the dialog, and belongs to one room and its next match. */
const latest = signal<(Picked & { lobby: string }) | null>(null);
/** Which of this device's pictures each room photo was made from. */
const sources = new Map<string, string>();
/** Uploads go one after another, because each replaces the last that was not yet picked. */
const uploads = new Queue();

const lobbyOf = ({ room }: Presence): string => `${room.id}/${room.match?.number}`;

/** A game's picture as the owner's picker shows it. */
export function pickedIn(presence: Presence, { picture } = presence.room.settings): Picked {
  const choice = presence.isOwner && latest.value?.lobby === lobbyOf(presence) ? latest.value : null;
  if (choice?.isBusy) return choice;
  const source = isHostless() ? picture.replace(/^room:/, "own:") : sources.get(picture);
  return { picture: source ?? picture, isBusy: false, problem: choice?.problem ?? "" };
}

/** What the owner is told while the match is held back. */
export function pictureStatus(presence: Presence): string | null {
  return pickedIn(presence).isBusy ? t.sendingPicture : null;
}

export async function pickPicture(
  presence: Presence,
  picture: string,
  onChange: (changes: { picture: string }) => void,
): Promise<void> {
  const { session, me } = presence;
  const settle = (picture: string): void => {
    onChange({ picture });
    latest.value = null;
  };
  if (picture.startsWith("scene:")) return settle(picture);
  if (isHostless() && picture.startsWith("own:")) return settle(picture.replace("own:", "room:"));

  const choice = latest.value = { lobby: lobbyOf(presence), picture, isBusy: true, problem: "" };
  const isWanted = (): boolean => latest.peek() === choice;
  const fail = (why: string): void => {
    if (isWanted()) latest.value = { ...choice, isBusy: false, problem: t.pictureUnchanged(why) };
  };
  if (me.ready) session.do({ do: "ready", ready: false });

  const image = await openPicture(picture);
  if ("refused" in image) return fail(t.pictureProblems[image.refused]);
  if (!canReadCanvas()) return fail(t.pictureProblems["canvas-blocked"]);
  uploads.run(async () => {
    if (!isWanted()) return;
    const answer = await askAboutPhoto(session, "POST", bytesOf(copyOf(image, "square")));
    if ("refused" in answer) return fail(t.refusals[answer.refused]);
    if (!isWanted()) return await askAboutPhoto(session, "DELETE");
    sources.set(answer.picture, picture);
    settle(answer.picture);
  }).catch(() => fail(t.pictureProblems["picture-gone"]));
}

function askAboutPhoto(
  session: RoomSession,
  method: string,
  body?: BodyInit,
): Promise<{ picture: string } | Failure> {
  const headers = { ...bearing(session.token), "content-type": "image/jpeg" };
  return ask<{ picture: string }>(`rooms/${session.id}/photo`, { method, headers, body }, UPLOAD_PATIENCE);
}
