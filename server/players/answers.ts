// The answers of the routes for players: a player without their secrets, or a refusal with its status and message.
import { LIMITS } from "../../game/core/limits.ts";
import type { OwnPlayer, PlayerRefusal } from "../../game/players/player.ts";
import type { Outcome } from "./sign_in.ts";
import { isProved, publicOf, type StoredPlayer } from "./stored_player.ts";
import { json, refuserWith } from "../http/answers.ts";

const refuse = refuserWith<PlayerRefusal>({
  "signed-out": [401, "This device must choose the player again."],
  "unknown-device": [401, "This device has not chosen the player yet."],
  "needs-pin": [401, "This player has a PIN."],
  "wrong-pin": [403, "That is not the player's PIN."],
  "needs-approval": [403, "This needs the approval of the host or of the class's teacher."],
  "awaits-approval": [403, "The host has not answered yet. Ask again."],
  "not-approved": [403, "The host has not allowed this."],
  "pupil-cannot-teach": [403, "A pupil of a class can't make one."],
  "not-your-pupil": [403, "Only the host or the pupil's teacher may do this."],
  "unknown-class": [404, "You have no such class."],
  "unknown-player": [404, "There is no such player."],
  "seat-in-use": [409, "That seat is not waiting for anyone."],
  "token-in-use": [409, "This token is another player's."],
  "name-taken": [409, "Another player has that name."],
  "teacher-needs-pin": [409, "Only a player with a PIN can have a class."],
  "class-name-taken": [409, "Another of your classes has that name."],
  "player-deleted": [410, "The host has deleted this player."],
  "too-many-names": [413, `At most ${LIMITS.namesPasted} names can be added at once.`],
  "pin-locked": [429, "Too many wrong PINs. Wait, or ask the host."],
  "too-many-asking": [429, "Too many devices are waiting for approval. Ask again later."],
  "player-not-kept": [503, "The host can't write to its disk."],
  "classes-full": [507, "One teacher can have no more classes or pupils."],
  "players-full": [507, "The host has no room for more players."],
});

/** With the token of one of the player's devices, the answer also says what that device may do. */
export function answerPlayer(outcome: Outcome, token?: string): Response {
  if (typeof outcome === "string" || "refused" in outcome) return refuse(outcome);
  return json(token ? ownOf(outcome, token) : { player: publicOf(outcome) });
}

export function ownOf(player: StoredPlayer, token: string): OwnPlayer {
  const proved = isProved(player, token);
  return {
    player: publicOf(player),
    proved,
    pinVersion: player.pinVersion,
    teaches: proved ? player.teaches : [],
    ...player.needs && { needs: player.needs },
  };
}
