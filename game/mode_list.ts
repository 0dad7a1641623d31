// The modes, each under the name that settings and matches carry.
export { battle } from "./room/modes/battle.ts";
export { brawl } from "./brawl/mode.ts";
export { grab } from "./room/modes/grab.ts";
export { memory } from "./memory/mode.ts";
export { race } from "./room/modes/race.ts";
export { together } from "./room/modes/together.ts";
