// What people earn on a device: stars, layouts, and games that they win, lose or leave for later.
import { createRandom, mixSeed } from "../../../../game/core/random.ts";
import { levelSetup } from "../../../../game/link/levels.ts";
import { puzzleOf, RULES } from "../../../../game/puzzles.ts";
import { startRound, step } from "../../../../game/round/round.ts";
import { chooseSomeone } from "./choosing.ts";

const PACE = 700;
const solutions = new Map();

function solutionOf(spec) {
  const key = JSON.stringify(spec);
  if (!solutions.has(key)) {
    const [moves, random] = [[], createRandom(1)];
    for (let round = startRound(spec); round.status === "playing";) {
      for (const command of puzzleOf(spec.setup).bots.plan(round.position, random)) {
        moves.push(command);
        round = step(round, { at: round.at + PACE, command }).round;
      }
    }
    solutions.set(key, moves);
  }
  return solutions.get(key);
}

export function earnStar(world, { page }) {
  const round = world.nextNumber();
  page.noteStars(round, 3, page.me().slot);
  world.ledger.earn(`star ${round}`, page.me().token);
}

export async function keepLayout(world, { page }) {
  const name = `${world.nextNumber()}`;
  (await page.loadLayouts()).keepLayout({ name, layout: "##", gravity: "none", kinds: null });
  world.ledger.earn(`layout ${name}`, page.me().token);
}

export async function removeLayout(world, { page }) {
  const { keptLayouts, dropLayout } = await page.loadLayouts();
  const layout = world.pick(keptLayouts());
  if (!layout || !page.isProved(page.me())) return;
  dropLayout(layout.id);
  world.ledger.waive(`layout ${layout.name}`);
}

export function playDeal(world, device) {
  const { page } = device;
  const route = { to: "deal", setup: levelSetup(1) };
  const saved = world.chance(0.5) && page.saves.value.find(({ hash }) => !hash.includes("daily"));
  const spec = { rules: RULES, setup: route.setup, terms: "solo", seed: world.nextNumber() };
  return play(world, device, { route }, saved || page.newSave(route, spec), Boolean(saved));
}

export async function playDaily(world, device) {
  const way = device.page.dailyWay(world.today, world.today);
  const saved = way.saved("tap");
  await play(world, device, way, saved ?? way.deal(), Boolean(saved));
  // No device knows the host's time to the second.
  await world.clock.pass(3000);
}

async function play(world, device, way, start, isResumed) {
  const { ledger } = world;
  const { page } = device;
  const { token } = page.me();
  const run = new page.Run(way, start, isResumed);
  const made = start.replay.log.filter(({ command }) => command.do === "pair").length;
  const moves = solutionOf(start.replay.spec).slice(made);
  function move(command, time = PACE) {
    device.playTime += time;
    run.game.send(command);
  }

  if (isResumed) move({ do: "resume" });
  if (run.day && !isResumed && world.mishap("look at the daily board", 0.1)) return run.dispose();
  const ending = world.pick(["won", "won", "won", "lost", "left"]);
  const tried = `try ${mixSeed(start.id).toString(36)}`;
  if (!isResumed) ledger.games.push({ tried, day: run.day, endings: [] });
  const game = ledger.games.find((game) => game.tried === tried);
  if (run.day) ledger.earn(tried, token);
  if (moves.length > 1) move(moves.shift());
  if (ending === "left") {
    ledger.earn(`save ${start.id}`, token);
    return run.dispose();
  }

  if (ending === "won") {
    for (const command of moves.slice(0, -1)) move(command);
    // Each win takes a time of its own.
    move(moves.at(-1), 2000 - run.game.time() % 1000 + world.nextNumber());
  } else move({ do: "expire" }, run.game.round.position.limit);
  ledger.earn(`save ${start.id}`, token);
  ledger.waive(`save ${start.id}`);
  world.note(`${run.day ? "daily board" : "game"} ${ending}${device.isOnline ? "" : " offline"}`);
  const { at: time, status } = run.game.round;
  const isRanked = run.keeper.table !== null;

  let isLeft = false;
  function leave() {
    if (isLeft) return;
    isLeft = true;
    const { token: owner } = run.player;
    run.dispose();
    if (status === "won") ledger.earn(`game ${time}`, owner);
    if (isRanked) ledger.earn(`record ${time}`, owner);
    if (run.day) ledger.earn(tried, owner);
    // A game that is finished on two devices counts once.
    if (game.endings.push(time) === 1) return;
    for (const one of game.endings) for (const kind of ["game", "record"]) ledger.waive(`${kind} ${one}`);
  }

  // The page leaves the result of a player who is signed out.
  const stopListening = page.signedOut.subscribe(leave);
  if (run.awaitsPlayer && world.chance(0.6) && await chooseSomeone(world, device) && !isLeft) {
    world.note("result given to a player");
    run.enter(page.me());
  }
  stopListening();
  leave();
}
