// The modes, each under the name that settings and matches carry.
export { battle } from "./modes/battle.ts";
export { brawl } from "./modes/brawl.ts";
export { grab } from "./modes/grab.ts";
export { race } from "./modes/race.ts";
export { together } from "./modes/together.ts";
