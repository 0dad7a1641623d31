// A tab without screens that plays alone: the page's own ways and runs, on a clock that the test moves.
import { createRandom } from "../../../game/core/random.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import { FakeTimers, until } from "../../server/waiting.ts";
import { openDevice, PLAYER_MODULES } from "../players/device.ts";
import { bundleModules } from "../screenless.ts";
import { en } from "../wording.ts";

const load = await bundleModules([
  ...PLAYER_MODULES,
  "core/navigation/routes",
  "features/campaign/campaign_way",
  "features/daily/daily_way",
  "features/daily/tries",
  "features/pictures/own_photos",
  "features/solo/deal_way",
  "features/solo/ranking",
  "features/solo/run",
]);

/** A device as `openDevice` gives it, with its `timers`. Tabs of one browser share `items`. */
export async function openTab(server, items) {
  const [timers, events] = [new FakeTimers(), new EventTarget()];
  const own = {
    addEventListener: events.addEventListener.bind(events),
    performance: { now: () => timers.now() },
    setTimeout: (run, delay = 0) => timers.after(delay, run),
    clearTimeout: (cancel) => cancel?.(),
  };
  const tab = await openDevice(server, { items, load, own });
  tab.addWords({ en });

  function wayTo(route) {
    if (route.to === "daily") return tab.dailyWay(route.day, route.day);
    return (route.to === "round" ? tab.RoundScreen : tab.DealScreen)({ route }).props.way;
  }

  return {
    ...tab,
    timers,
    /** Takes in what other tabs have stored. */
    catchUp: () => events.dispatchEvent(new Event("pageshow")),
    /** The saved game at this address, or else a new deal. */
    open(hash, { by = "link", seed = 1 } = {}) {
      const way = wayTo(tab.parseRoute(hash));
      const saved = way.saved(by);
      return new tab.Run(way, saved ?? way.deal(seed), saved !== undefined);
    },
    /** Makes so many moves, or all, one each `pace` milliseconds. */
    play({ game }, { moves = Infinity, pace = 1000 } = {}) {
      const random = createRandom(1);
      if (game.round.status === "paused") game.send({ do: "resume" });
      for (let made = 0, plan = []; made < moves && game.round.status === "playing"; made++) {
        if (plan.length === 0) plan = puzzleOf(game.round.spec.setup).bots.plan(game.round.position, random);
        timers.advance(pace);
        game.send(plan.shift());
      }
    },
    /** Enters a guest's result, and resolves with the first news of it. */
    async enter(run) {
      run.enter(tab.me());
      await tab.syncPlayers();
      return until(() => run.delivery.value);
    },
  };
}
