// Every route against a table of who may call it.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { formatValue } from "../../../game/core/browser_value.ts";
import { PROGRESS } from "../../../game/players/progress.ts";
import { ROUTE_GROUPS } from "../../../server/routes.ts";
import { call, serverTest } from "../harness.ts";
import { addClass, DECK } from "../players/device.ts";
import { rawRequest, UPGRADE } from "../raw.ts";
import { jpeg, photo, submission } from "../records/runs.ts";
import { openSchool, PIN } from "./school.ts";

/** All of them come from loopback. */
const CALLERS = {
  nobody: "a stranger without a token",
  stranger: "a stranger with a token",
  proxied: "a stranger with a proxy's headers",
  wrongKey: "a stranger with a wrong key",
  guest: "a guest",
  tapped: "a device that tapped Mei",
  proved: "a proved device of Mei's",
  signedOut: "the device that made Mei and was signed out",
  deleted: "a deleted player's device",
  other: "another player",
  teacher: "Ms Li, who teaches Mei's class",
  otherTeacher: "another class's teacher",
  tappedTeacher: "a device that tapped Ms Ho, who has no PIN, owns a deck and teaches Mei's class",
  host: "the host",
};

const ANYONE = Object.keys(CALLERS);
const NO_ONE = [];
const HOST = ["host"];
const MEI = ["proved"];
const AS_MEI = ["proved", "tapped"];
const TEACHER = ["teacher"];
const PROVED_WITHOUT_PIN = ["guest", "proved", "other"];
const PROVED = [...PROVED_WITHOUT_PIN, "teacher", "otherTeacher"];
const PLAYERS = [...PROVED, "tapped", "tappedTeacher"];
/** A token is one player's, also after it was signed out. */
const FREE_TOKENS = ["stranger", "deleted"];
const NOT_TURNED_OUT = ANYONE.filter((caller) => caller !== "signedOut" && caller !== "deleted");

/**
 * The route, what it is asked for, who may have that, and the request. `at` fills the route's parameters. Where
 * everyone is answered, `shows` is the text that only the allowed are given. `holds` lets an answer hold secrets.
 */
// deno-fmt-ignore
const TABLE = [
  ["GET /api/health", "", ANYONE],
  ["GET /api/info", "", ANYONE],
  ["GET /api/info", "to count as the host", HOST, () => ({ shows: '"isHost":true' })],

  ["GET /api/socket", "", ANYONE],
  ["GET /api/stream", "", ANYONE],
  ["POST /api/stream/:key", "with its key", ANYONE, async (s) => ({ at: [await streamKey(s)], body: { t: "ping" } })],
  ["GET /api/codes/:code", "", ANYONE, once(async (s) => ({ at: [(await s.room()).room.code] }))],
  ["GET /api/rooms/:room/stranded", "", ANYONE, once(async (s) => ({ at: [(await s.lostSeats()).room], moved: true }))],
  ["POST /api/rooms/:room/stranded/:member", "a member's seat", FREE_TOKENS, (s) => takeSeat(s, "member")],
  ["POST /api/rooms/:room/stranded/:member", "the owner's seat", NO_ONE, (s) => takeSeat(s, "owner")],
  ["POST /api/rooms/:room/photo", "Mei's room", MEI, async (s) => ({ at: [(await s.room()).room.id], body: jpeg(200) })],
  ["DELETE /api/rooms/:room/photo", "Mei's room", MEI, async (s) => ({ at: [(await s.room()).room.id] })],
  ["GET /api/rooms/:room/photo", "an open room", ANYONE, once(async (s) => ({ at: [(await s.room()).room.id] }))],
  ["GET /api/rooms/:room/photo", "Mei's locked room", [...MEI, ...HOST], once(async (s) => ({ at: [await s.lockedRoom()] }))],

  ["GET /api/series", "Mei's report", [...MEI, ...HOST], once(async (s) => ({ shows: (await s.report()).id }))],
  ["GET /api/series/:id", "Mei's report", [...MEI, ...HOST], once(async (s) => ({ at: [(await s.report()).id] }))],
  ["GET /api/series/:id", "Ms Li's report", [...TEACHER, ...HOST], once(async (s) => ({ at: [(await s.report(s.devices.teacher)).id] }))],
  ["POST /api/series/:id/seats", "Mei's report", [...MEI, ...HOST], correctSeat],
  ["DELETE /api/series/:id", "Mei's report", [...MEI, ...HOST], async (s) => ({ at: [(await s.report()).id] })],

  ["POST /api/records", "", NOT_TURNED_OUT, (s) => ({ body: submission({ seed: s.next() }) })],
  ["GET /api/tables/:table", "", ANYONE, () => ({ at: ["link-1"] })],
  ["GET /api/records/:id", "a level's", ANYONE, once(newRecord)],
  ["GET /api/records/:id", "Mei's at today's board", [...AS_MEI, ...HOST], (s) => ({ at: [s.daily] })],
  ["DELETE /api/records/:id", "Mei's", HOST, newRecord],

  ["GET /api/players", "a player in no class", ANYONE, (s) => ({ shows: s.li.id })],
  ["GET /api/players", "Mei's class", [...TEACHER, ...HOST], () => ({ shows: '"3B"' })],
  ["GET /api/players", "its pupils", [...TEACHER, ...HOST], (s) => ({ query: "?group=3B", shows: s.mei.id })],
  ["GET /api/players", "Mei by name", ANYONE, (s) => ({ query: "?name=Mei", shows: s.mei.id })],
  ["GET /api/players", "Mei's class by her name", [...AS_MEI, ...TEACHER, ...HOST], () => ({ query: "?name=Mei", shows: '"group":"3B"' })],
  ["GET /api/players/:id", "Mei", ANYONE, (s) => ({ at: [s.mei.id] })],
  ["GET /api/players/:id", "Mei's class", [...AS_MEI, ...TEACHER, ...HOST], (s) => ({ at: [s.mei.id], shows: '"3B"' })],
  ["GET /api/players/:id/profile", "without a PIN", ANYONE, (s) => ({ at: [s.mei.id] })],
  ["GET /api/players/:id/profile", "Mei's class", [...AS_MEI, ...TEACHER, ...HOST], (s) => ({ at: [s.mei.id], shows: '"3B"' })],
  ["GET /api/players/:id/profile", "Ms Li's, with a PIN", [...TEACHER, ...HOST], (s) => ({ at: [s.li.id] })],
  ["POST /api/device", "", ANYONE, (s) => ({ body: heldMei(s) })],
  ["POST /api/device", "Mei's class by her id", [...AS_MEI, ...TEACHER, ...HOST], (s) => ({ body: heldMei(s), shows: '"3B"' })],
  ["POST /api/players/:id/devices", "a tap on Zoe", FREE_TOKENS, (s) => ({ at: [s.zoe.id], body: {} })],
  ["POST /api/players/:id/devices", "a tap on Ms Li", NO_ONE, (s) => ({ at: [s.li.id], body: {} })],
  ["POST /api/players/:id/devices", "Ms Li's PIN", [...FREE_TOKENS, ...TEACHER], (s) => ({ at: [s.li.id], body: { pin: PIN } })],
  ["PUT /api/player", "a new player, or one's own name", [...FREE_TOKENS, ...PROVED], () => ({ body: { name: "New" } })],
  ["PUT /api/player", "one's own avatar", PROVED, (s) => ({ body: { id: s.mei.id, avatar: 9 } })],
  ["PUT /api/player/pin", "one's own, without the old one", PROVED_WITHOUT_PIN, () => ({ body: { pin: "4321" } })],
  ["PUT /api/player/pin", "one's own, with the old one", PROVED, () => ({ body: { pin: "5678", old: PIN } })],
  ["POST /api/player/guest", "a guest's things", PLAYERS, (s) => ({ body: { token: s.newDevice().token } })],
  ["POST /api/player/guest", "Bo's things, by his token", ["other"], (s) => ({ body: { token: s.devices.other.token } })],
  ["POST /api/player/values", "one's own", PLAYERS, () => ({ body: { values: [STARS] } })],

  ["GET /api/host/approvals", "a request to be Mei", [...TEACHER, ...HOST], async (s) => ({ shows: await s.approval(s.mei) })],
  ["POST /api/host/approvals/:id", "a request to be Mei", [...TEACHER, ...HOST], (s) => allow(s, s.mei)],
  ["POST /api/host/approvals/:id", "a request to be Ms Li", HOST, (s) => allow(s, s.li)],
  ["POST /api/host/players", "", HOST, () => ({ body: { names: "Dee", group: "3B" } })],
  ["PATCH /api/host/players/:id", "Mei", HOST, (s) => ({ at: [s.mei.id], body: { name: "May" } })],
  ["POST /api/host/groups", "Mei", HOST, (s) => ({ body: { players: [s.mei.id], group: "4C" } })],
  ["POST /api/host/players/:id/merge", "into Mei", HOST, async (s) => ({ at: [await newPupil(s)], body: { into: s.mei.id } })],
  ["DELETE /api/host/players/:id", "a pupil", HOST, async (s) => ({ at: [await newPupil(s)] })],

  ["GET /api/classes", "", ANYONE],
  ["GET /api/classes", "Mei's class", [...TEACHER, ...HOST], (s) => ({ shows: s.mei.id })],
  ["POST /api/classes", "a new class", [...TEACHER, "otherTeacher", ...HOST], () => ({ body: { names: "Dee", group: "5D" } })],
  ["PATCH /api/classes", "Mei's class", [...TEACHER, ...HOST], () => ({ body: { group: "3B", name: "4B" } })],
  ["DELETE /api/classes", "a class of Ms Li's", [...TEACHER, ...HOST], ownClass],
  ["PATCH /api/pupils/:id", "Mei", [...TEACHER, ...HOST], (s) => ({ at: [s.mei.id], body: { name: "May" } })],
  ["PATCH /api/pupils/:id", "Zoe", HOST, (s) => ({ at: [s.zoe.id], body: { needs: null } })],
  ["DELETE /api/pupils/:id", "a pupil", [...TEACHER, ...HOST], async (s) => ({ at: [await newPupil(s)] })],

  ["GET /api/decks", "", ANYONE],
  ["GET /api/decks", "Mei's", [...MEI, ...HOST], (s) => ({ query: "?all", shows: s.deck })],
  ["GET /api/decks", "Ms Ho's", HOST, (s) => ({ query: "?all", shows: s.hosDeck })],
  ["POST /api/decks", "", ANYONE, () => ({ body: DECK })],
  ["GET /api/decks/:ref", "Mei's", ANYONE, (s) => ({ at: [s.deck] })],
  ["GET /api/decks/:ref", "Mei's deleted one", [...MEI, ...HOST], (s) => ({ at: [`${s.deletedDeck}.1`] })],
  ["PUT /api/decks/:id", "Mei's", [...MEI, ...HOST], (s) => ({ at: [s.deck], body: { ...DECK, name: `Pets ${s.next()}` } })],
  ["PUT /api/decks/:id", "Ms Ho's", HOST, (s) => ({ at: [s.hosDeck], body: { ...DECK, name: "Mine" } })],
  ["POST /api/deck-photos", "", ANYONE, () => ({ body: photo(3) })],
  ["GET /api/deck-photos/:id", "", ANYONE, (s) => ({ at: [s.shownPhoto] })],
  ["GET /api/deck-photos/:id", "of Mei's deleted deck", [...MEI, ...HOST], (s) => ({ at: [s.deletedPhoto] })],
  ["GET /api/deck-files/:ref", "Mei's", ANYONE, (s) => ({ at: [s.deck] })],
  ["GET /api/deck-files/:ref", "Mei's deleted one", [...MEI, ...HOST], (s) => ({ at: [`${s.deletedDeck}.1`] })],
  ["POST /api/deck-files", "", ANYONE, once((s) => download(s, `/api/deck-files/${s.deck}`))],
  ["DELETE /api/decks/:id", "Mei's", [...MEI, ...HOST], async (s) => ({ at: [(await s.devices.proved.send("PUT", `decks/${s.deck}`, DECK)).id] })],
  ["DELETE /api/decks/:id", "Ms Ho's", HOST, (s) => ({ at: [s.hosDeck] })],
  ["DELETE /api/old-decks", "", HOST],

  ["GET /api/pictures", "", ANYONE],
  ["GET /api/picture-folder", "", ANYONE],
  ["GET /api/pictures/:name", "", ANYONE, () => ({ at: ["a.jpg"] })],
  ["POST /api/pictures/:name", "", HOST, pictureCopy],

  ["GET /api/host", "", HOST],
  ["POST /api/host/address", "", HOST, () => ({ body: { address: "127.0.0.2" } })],
  ["GET /api/host/rooms", "", HOST],
  ["DELETE /api/host/rooms/:id", "Mei's room", HOST, async (s) => ({ at: [(await s.room()).room.id] })],
  ["DELETE /api/host/empty-rooms", "", HOST],
  ["DELETE /api/host/damage", "", HOST],
  ["POST /api/host/key", "", HOST, () => ({ holds: "the new key" })],
  ["POST /api/host/quit", "", HOST],
  ["GET /api/host/backup", "", HOST, () => ({ holds: "everything" })],
  ["POST /api/host/backup", "", HOST],
  ["POST /api/host/restore", "", HOST, (s) => download(s, "/api/host/backup")],
  ["POST /api/host/restore/:name", "", HOST, async (s) => ({ at: [(await s.server.get("/api/host")).body.backups[0].name] })],
];

const STARS = { name: "progress", covers: [], text: formatValue({ ...PROGRESS.empty, stars: [3] }) };

/** For a request that leaves its thing as it was, so that all callers can share one. */
function once(prepare) {
  let request;
  return (school) => request ??= prepare(school);
}

/** The event streams that are open for the present row. */
const streams = [];

async function streamKey({ server }) {
  const { body } = await fetch(`${server.origin}/api/stream`);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  streams.push(reader);
  return /data: (\w+)/.exec((await reader.read()).value)[1];
}

async function takeSeat(school, whose) {
  const seats = await school.lostSeats();
  return { at: [seats.room, seats[whose]], body: {}, moved: true };
}

async function correctSeat(school) {
  const { id, seat } = await school.report();
  return { at: [id], body: { id: seat, name: "Cy" } };
}

async function newRecord({ devices, next }) {
  return { at: [(await devices.proved.send("POST", "records", submission({ seed: next() }))).record.id] };
}

async function newPupil({ server, next }) {
  return (await addClass(server, "3B", `Pupil ${next()}`))[0].id;
}

async function ownClass({ devices, next }) {
  const group = `Club${next()}`;
  await devices.teacher.send("POST", "classes", { names: "Dee", group });
  return { query: `?group=${group}` };
}

function heldMei({ mei, newDevice }) {
  return { players: [{ token: newDevice().token, id: mei.id }] };
}

async function allow(school, player) {
  return { at: [await school.approval(player)], body: { allowed: true } };
}

async function download({ server }, path) {
  return { body: (await server.get(path)).body };
}

async function pictureCopy({ server }) {
  const [{ name, version }] = (await server.get("/api/picture-folder")).body.pictures;
  return { at: [name], query: `?copy=square&version=${version}`, body: jpeg(50) };
}

/** Resolves with the status, and the headers and body as text. `moved` asks at another address than the rooms'. */
async function ask({ origin, port }, route, { at = [], query = "", body, moved }, headers) {
  const [method, pattern] = route.split(" ");
  const parameters = [...at];
  const path = pattern.replace(/:\w+/g, () => parameters.shift()) + query;
  if (path === "/api/socket" || path === "/api/stream") {
    const answer = path === "/api/socket"
      ? await rawRequest(port, method, path, { ...headers, ...UPGRADE })
      : await fetch(origin + path, { headers });
    await answer.body.cancel?.();
    return { status: answer.status, text: answer.head ?? JSON.stringify([...answer.headers]) };
  }
  const answer = await call(moved ? `http://localhost:${port}` : origin, method, path, body, headers);
  const text = answer.body instanceof Uint8Array
    ? new TextDecoder().decode(answer.body)
    : JSON.stringify(answer.body);
  return { status: answer.status, text: text + JSON.stringify([...answer.headers]) };
}

/** Says what is wrong with the row, if anything. Those who may not come first, while the thing is still there. */
async function faultsOf(school, [route, what, allowed, prepare = () => ({})]) {
  const faults = [];
  async function check(caller, request) {
    const headers = school.headersOf(caller);
    const { status, text } = await ask(school.server, route, request, headers);
    const fault = (why) =>
      faults.push(`${route} (${what}): ${CALLERS[caller]} ${why}: ${status} ${text.slice(0, 80)}`);
    const isGiven = status < 400 && text.includes(request.shows ?? "");
    if (isGiven !== allowed.includes(caller)) fault(isGiven ? "is allowed" : "is refused");
    const isAboutRights = [401, 403, 404, 409, 410].includes(status) ||
      (status === 400 && !headers.authorization);
    if (status >= 400 && !isAboutRights) fault("is refused for another reason");
    const mayHold = request.holds && caller === "host";
    if (!mayHold && school.secrets().some((secret) => text.includes(secret))) fault("is told a secret");
  }

  const refused = ANYONE.filter((caller) => !allowed.includes(caller));
  if (refused.length > 0) {
    const request = await prepare(school);
    const before = await school.stored();
    for (const caller of refused) await check(caller, request);
    if (await school.stored() !== before) {
      faults.push(`${route} (${what}): a refused request changes what is stored`);
    }
  }
  for (const caller of allowed) {
    const request = await prepare(school);
    await school.undoing(() => check(caller, request));
  }
  return faults;
}

serverTest("the table has a row for every route, and no other", ({ inner }) => {
  const routes = ROUTE_GROUPS.flatMap((group) => group(inner).routes).map(({ method, path }) =>
    `${method} ${path}`
  );
  assert.deepEqual(new Set(TABLE.map(([route]) => route)), new Set(routes));
});

// One address makes all these requests. The limit has tests of its own.
SERVER_LIMITS.uploadBurst = 10_000;

serverTest("every route answers those who may call it, and gives the rest nothing", async (server) => {
  const school = await openSchool(server);
  const faults = [];
  for (const row of TABLE) {
    faults.push(...await faultsOf(school, row));
    await Promise.all(streams.splice(0).map((reader) => reader.cancel()));
  }
  assert.deepEqual(faults, []);
}, { addresses: ["127.0.0.1", "127.0.0.2"].map((address) => ({ name: address, address })) });
