// A series full of protocol players, for the screens that show one: the big screen and the results.
import { kindOf } from "../../../game/link/board.ts";
import { MISS_LOCK, sideOf } from "../../../game/link/cards/answers.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { until } from "../../server/harness.ts";
import { postDeck } from "../decks/decks.ts";
import { WATCHED } from "../site.ts";

const NAMES = [
  "小雨",
  "Grandpa Li",
  "Mia 🐼",
  "阿豪",
  "Noor",
  "Alexandria-Josephine",
  "=1+1",
  "007",
  "欧阳娜娜",
  "Tom",
];
export const WORDS =
  "apple 苹果,banana 香蕉,teacher 老师,library 图书馆,=1+1 007,umbrella 雨伞,breakfast 早餐,river 河流"
    .split(",").map((card) => card.split(" "));

export const nameAt = (index) => index < NAMES.length ? NAMES[index] : `${NAMES[index % 5]} ${index}`;

export class Crowd {
  /** `series` is the hello's. A class plays `WORDS`, and its owner is not among the `players`. */
  static async gather(site, count, series, ownerHello = {}) {
    const isClass = series.kind === "class";
    const game = series.game ?? (isClass ? { deck: await postDeck(site, WORDS) } : undefined);
    const join = (hello) => site.server.join(hello);
    const owner = await join({
      name: isClass ? "Ms Wang" : nameAt(0),
      series: { ...series, game },
      ...ownerHello,
    });
    const roster = Array.from({ length: count }, (_, index) => nameAt(index));
    await owner.do({ do: "rules", changes: { autoNext: false, ...isClass && { roster } } });
    const players = isClass ? [] : [owner];
    while (players.length < count) {
      players.push(await join({ room: owner.room.id, name: nameAt(players.length) }));
    }
    return Object.assign(new Crowd(), { site, owner, players, id: owner.room.id });
  }

  get state() {
    return this.site.server.roomState(this.id);
  }

  /** Starts the first round or the next, and skips its countdown. */
  async start() {
    const { phase, round } = this.state.series;
    await this.owner.do(phase === "lobby" ? { do: "start" } : { do: "next", round });
    const { startsAt } = await until(() => liveMatch(this.state), "a round");
    this.site.skip(COUNTDOWN);
    await until(() =>
      this.players.every(({ match, now }) => match?.startsAt === startsAt && now >= startsAt)
    );
  }

  /** The player makes so many moves, or fewer if the board is cleared first. */
  async play(player, moves = Infinity) {
    for (let made = 0; made < moves && player.round.status === "playing";) {
      for (const action of player.plan().slice(0, moves - made)) player.move(action), made++;
    }
    await this.#heardFrom(player);
  }

  /** The player takes one front for another card's back, and sits out the lock. */
  async miss(player, front, mistakenFor) {
    const { spec, position: { board, answers } } = player.round;
    const tileOf = (text, isBack) => {
      const kind = spec.setup.hand.cards.findIndex((card) => card.front.text === text) + 1;
      return board.cells.find((tile) =>
        kindOf(tile) === kind && (sideOf(answers, tile) === "back") === isBack
      );
    };
    player.move({ do: "pair", a: tileOf(front, false), b: tileOf(mistakenFor, true) });
    await this.#heardFrom(player);
    const unlocksAt = player.now + MISS_LOCK;
    this.site.skip(2 * MISS_LOCK);
    await until(() => player.now > unlocksAt);
  }

  async endRound() {
    const match = liveMatch(this.state);
    if (match) await this.owner.do({ do: "end-round", match: match.number });
    await until(() => !liveMatch(this.state));
  }

  #heardFrom({ id, replica }) {
    const last = replica.held.pending.at(-1)?.order.n ?? 0;
    return until(() =>
      this.state.members.find((member) => member.id === id).done >= last || !replica.held.pending.length
    );
  }
}

/** A device on Play together, and the token with which a protocol player is the same person. */
export async function openAsOwner(site, options) {
  const page = await site.open("#/together", { ...options, ...WATCHED });
  const [request] = await Promise.all([
    page.waitForRequest(/\/api\/series\?/),
    page.goto(`${site.origin}/#/results`),
  ]);
  await page.goto(`${site.origin}/#/together`);
  return { page, token: request.headers().authorization.replace("Bearer ", "") };
}
