// English for choosing and making players.
import type { PlayerRefusal } from "../../../../game/players/player.ts";
import type { NameRefusal } from "../../../../game/core/text.ts";

export default {
  whoIsPlaying: "Who's playing?",
  newPlayer: "New player",
  editMe: "Edit my details",
  playingNow: "Playing now",
  onThisDevice: "On this device",
  onTheHost: "Played here before? Tap your name",
  findYourName: "Find your name",
  whichGroup: "Group",
  anyGroup: "Everyone",
  noNameFound: "Nobody has that name. Try fewer letters, or make a new player.",
  showMoreNames: (more: number) => `Show more (${more})`,
  guestNote:
    "You are playing as a guest. With a name, your stars and games are kept on the host, and you can find them from any device.",
  onlyLocalPlayers: "The host can't be reached, so only this device's players are shown.",
  helloPlayer: (name: string) => `Hello, ${name}!`,
  yourAvatar: "Avatar",
  thatIsMe: "That's me",
  nameIsHosts: "Only the host can change a name in a group.",
  pinLabel: "PIN",
  optionalPin: "PIN, if you want one",
  changedPin: "PIN, if you want a new one",
  pinHasFourDigits: "A PIN has four digits.",
  pinNotSet: (cause: string) => `The PIN was not changed. ${cause}`,
  removePin: "Remove my PIN",
  forgetMeHere: "Take me off this device",
  notAllOnHost: "The host doesn't have all your games yet, so you stay on this device.",
  someStayHere:
    "The host has no room for all of your games, so some are on this device only. Finishing saved games makes room.",
  askTheHost: "Ask the host",
  forgotPin: "Forgot it? Ask the host",
  pinLockedFor: (minutes: number) => `Too many wrong tries. Wait ${minutes} min, or ask the host.`,
  approvalsWaiting: (devices: number) =>
    devices === 1 ? "A player asks for your approval." : `${devices} players ask for your approval.`,
  seeWho: "See who",
  approvalsTitle: "Is it really them?",
  approvalsHelp:
    "Their device shows the same number. Allowing it hands over the player's seat, rooms and progress.",
  nobodyAsks: "Nobody is waiting.",
  allowDevice: "Allow",
  refuseDevice: "Refuse",
  wereYouHere: "Were you here before? Tap your name to get your seat back.",
  backToYourSeat: "Back to your seat",
  scanAgain:
    "Still no host. Its address may have changed: scan the code on its screen again, and tap your name to carry on.",
  openAgainOnTv:
    "Still no host. Its address may have changed: open the new address from the host's page on this screen.",
  addressChanged: "The address has changed",
  addressChangedHelp: "Scan the new code, then tap your name. Seats and stars are kept.",
  nameIsTaken: "Someone has that name already. Is it you?",
  anotherOfName: (name: string) => `I'm another ${name}`,
  proveItIsMe: "Prove that it's me",
  whyProof:
    "So far you have only tapped this name here. The host or your teacher can say that it is really you.",
  tappedNote:
    "You tapped this name on this device, so you can play and win stars here. To change the name, avatar or PIN, use the device that made the player, or ask the host.",
  typeOldPin: "First type the PIN that you have now.",
  playerRefusals: {
    "unknown-player": "The host doesn't know that player.",
    "player-deleted": "The host has deleted this player.",
    "signed-out": "This player has a new PIN, or was signed out here. Choose the name again.",
    "needs-pin": "Type your four digits.",
    "wrong-pin": "That isn't the PIN. Try again.",
    "pin-locked": "Too many wrong tries.",
    "needs-approval":
      "This player is in a room on another device. If it is you, the host can let you take over.",
    "awaits-approval": "Waiting for the host. Show them this number.",
    "not-approved": "The host didn't allow it.",
    "seat-in-use": "That seat is no longer waiting.",
    "unknown-device": "Choose your name again on this device.",
    "name-taken": "Another player has that name.",
    "teacher-needs-pin": "A teacher needs a PIN first.",
    "token-in-use": "This device is another player by now. Reload the page.",
    "players-full": "The host has no room for more players.",
    "too-many-names": "That is too many names at once.",
    "player-not-kept": "The host can't write to its disk.",
  } satisfies Record<Exclude<PlayerRefusal, NameRefusal>, string>,
};
