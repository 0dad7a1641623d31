// The host's picture folder, and the photo of a room's owner.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { ulid } from "ulid";
import { LIMITS } from "../../../game/core/limits.ts";
import { COPIES } from "../../../game/pictures/picture.ts";
import { PhotoStore } from "../../../server/pictures/room_photo_store.ts";
import { call, serverTest } from "../harness.ts";
import { rawRequest } from "../raw.ts";
import { jpeg } from "../records/runs.ts";

const PNG = new Uint8Array(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));

const drop = (server, name, bytes) => Deno.writeFileSync(join(server.folder.pictures, name), bytes);
const urlOf = (name) => `/api/pictures/${encodeURIComponent(name)}`;

function upload(server, player, bytes, room = player.room.id) {
  return server.post(`/api/rooms/${room}/photo`, bytes, { authorization: `Bearer ${player.hello.token}` });
}

serverTest("pictures appear without a restart, whatever their names", async (server) => {
  assert.deepEqual((await server.get("/api/pictures")).body, []);
  const names = ["100% #1 + more.jpeg", "no extension", "кот.Jpg", "熊猫 🐼.JPG"];
  names.forEach((name, i) => drop(server, name, jpeg(100_000, i)));
  drop(server, "a png.jpg", PNG);
  assert.deepEqual((await server.get("/api/pictures")).body, ["a png.jpg", ...names].sort());
  for (const [i, name] of names.entries()) {
    assert.deepEqual((await server.get(urlOf(name))).body, jpeg(100_000, i));
  }
  assert.equal((await server.get(urlOf("a png.jpg"))).headers.get("content-type"), "image/png");
});

serverTest("a picture is revalidated, and sent again once it changes", async (server) => {
  drop(server, "a.jpg", jpeg(100));
  const known = { "if-none-match": (await server.get(urlOf("a.jpg"))).headers.get("etag") };
  assert.equal((await server.get(urlOf("a.jpg"), known)).status, 304);
  drop(server, "a.jpg", jpeg(200));
  assert.deepEqual((await server.get(urlOf("a.jpg"), known)).body, jpeg(200));
});

serverTest("hidden files, other files and anything outside the folder are passed over", async (server) => {
  const { pictures } = server.folder;
  const outside = join(server.dataDir, "secret.jpg");
  Deno.writeFileSync(outside, jpeg(100));
  Deno.mkdirSync(join(pictures, "album.jpg"));
  Deno.symlinkSync(outside, join(pictures, "link.jpg"));
  Deno.symlinkSync(server.dataDir, join(pictures, "up"));
  drop(server, "album.jpg/inner.jpg", jpeg(100));
  drop(server, "._cat.jpg", jpeg(100));
  drop(server, "empty.jpg", new Uint8Array());
  drop(server, "notes.jpg", Buffer.from("plain text"));
  drop(server, "script.svg", Buffer.from("<svg xmlns='http://www.w3.org/2000/svg'/>"));
  assert.deepEqual((await server.get("/api/pictures")).body, []);

  const inside = [...Deno.readDirSync(pictures)].map(({ name }) => name);
  const ways = [
    "../secret.jpg",
    "..\\secret.jpg",
    outside,
    "up/secret.jpg",
    "album.jpg/inner.jpg",
    "../host.json",
  ];
  for (const name of [...inside, ...ways]) {
    for (const path of [urlOf(name), `/api/pictures/${name}`]) {
      assert.equal((await rawRequest(server.port, "GET", path)).status, 404, path);
    }
  }
});

serverTest("a picture file over the limit is refused", async (server) => {
  drop(server, "huge.jpg", jpeg(100));
  Deno.truncateSync(join(server.folder.pictures, "huge.jpg"), LIMITS.pictureFile + 1);
  assert.equal((await server.get(urlOf("huge.jpg"))).body.refused, "too-large");
});

serverTest("only the owner sets a room's photo: a JPEG within the limit, between matches", async (server) => {
  const [ann, bo] = await server.fillRoom(2, { puzzle: "slide" });
  const path = `/api/rooms/${ann.room.id}/photo`;
  assert.equal((await upload(server, bo, jpeg(100))).body.refused, "not-owner");
  assert.equal((await server.post(path, jpeg(100))).body.refused, "not-owner");
  assert.equal((await upload(server, ann, jpeg(100), ulid())).body.refused, "no-such-room");
  assert.equal((await upload(server, ann, PNG)).body.refused, "not-a-jpeg");
  const large = { "authorization": `Bearer ${ann.hello.token}`, "content-length": LIMITS.roomPicture + 1 };
  assert.equal((await rawRequest(server.port, "POST", path, large)).refused, "too-large");
  assert.equal((await server.get(path)).status, 404);

  await upload(server, ann, jpeg(LIMITS.roomPicture, 1));
  const { picture } = (await upload(server, ann, jpeg(LIMITS.roomPicture, 2))).body;
  assert.equal(await ann.do({ do: "settings", changes: { picture } }), null);
  await Promise.all([ann.ready(), bo.ready()]);
  assert.equal((await upload(server, ann, jpeg(100))).body.refused, "under-way");
  await server.restart();
  assert.deepEqual((await server.get(path)).body, jpeg(LIMITS.roomPicture, 2));
});

const listing = async (server, headers) => (await server.get("/api/picture-folder", headers)).body;
const copyUrl = (name, copy, version) => `${urlOf(name)}?copy=${copy}&version=${version}`;

serverTest("copies stand in for a picture until its file is replaced or removed", async (server) => {
  drop(server, "a.jpg", jpeg(90));
  const [{ version, hasCopies }] = (await listing(server)).pictures;
  const [square, thumbnail] = ["square", "thumbnail"].map((copy) => copyUrl("a.jpg", copy, version));
  assert.equal(hasCopies, false);
  assert.deepEqual((await server.get(square)).body, jpeg(90));
  assert.equal((await server.get(thumbnail)).status, 404);

  assert.equal((await server.post(square, jpeg(50, 1))).status, 201);
  assert.equal((await server.post(thumbnail, jpeg(20, 2))).status, 201);
  await server.restart();
  assert.deepEqual((await listing(server)).pictures, [{ name: "a.jpg", version, hasCopies: true }]);
  assert.deepEqual((await server.get(square)).body, jpeg(50, 1));
  assert.deepEqual((await server.get(thumbnail)).body, jpeg(20, 2));
  assert.deepEqual((await server.get(urlOf("a.jpg"))).body, jpeg(90));

  const known = { "if-none-match": (await server.get(square)).headers.get("etag") };
  drop(server, "a.jpg", jpeg(90, 3));
  assert.deepEqual((await server.get(square, known)).body, jpeg(90, 3));
  assert.equal((await server.post(square, jpeg(50, 1))).status, 404, "a late copy of the old file");
  assert.equal((await listing(server)).pictures[0].hasCopies, false);
  assert.deepEqual([...Deno.readDirSync(join(server.dataDir, "picture-copies"))], []);
});

serverTest("the solver's worker is also allowed where a browser knows no worker-src", async (server) => {
  assert.match((await server.get("/")).headers.get("content-security-policy"), /child-src 'self' blob:;/);
});

serverTest("a copy is a small JPEG from the host", async (server) => {
  drop(server, "a.jpg", jpeg(100));
  const { pictures: [{ version }], makesCopies } = await listing(server);
  assert.ok(makesCopies);
  const url = copyUrl("a.jpg", "thumbnail", version);
  const guest = { host: `game.test:${server.port}` };
  assert.equal((await rawRequest(server.port, "POST", url, guest)).refused, "host-only");
  assert.equal((await server.post(url, PNG)).body.refused, "not-a-jpeg");
  assert.equal((await server.post(url, jpeg(COPIES.thumbnail.size + 1))).body.refused, "too-large");
  assert.equal((await server.post(copyUrl("a.jpg", "constructor", version), jpeg(100))).status, 400);
  assert.equal((await server.get(url)).status, 404);
});

serverTest(
  "a room's photo is served until another picture is picked, and is then deleted",
  async (server) => {
    const [ann] = await server.fillRoom(2, { puzzle: "slide" });
    const path = `/api/rooms/${ann.room.id}/photo`;
    const offer = async (seed) => (await upload(server, ann, jpeg(100, seed))).body.picture;
    const pick = (picture) => ann.do({ do: "settings", changes: { picture } });
    const served = (picture) => server.get(`${path}?id=${picture.slice("room:".length)}`);

    const first = await offer(1);
    await pick(first);
    await server.restart();
    await ann.join();
    const second = await offer(2);
    await ann.do({ do: "settings", changes: { size: 4 } });
    assert.deepEqual((await served(first)).body, jpeg(100, 1), "an upload alone changes nothing");
    await pick(second);
    assert.equal((await served(first)).status, 404);

    const third = await offer(3);
    assert.equal((await call(server.origin, "DELETE", path)).body.refused, "not-owner");
    await call(server.origin, "DELETE", path, undefined, { authorization: `Bearer ${ann.hello.token}` });
    assert.equal((await served(third)).status, 404);
    assert.deepEqual((await served(second)).body, jpeg(100, 2));

    await pick("scene:panda_garden");
    assert.equal((await server.get(path)).status, 404);
    await server.restart();
    assert.equal((await server.get(path)).status, 404);
  },
);

serverTest("no picture is left out of a long list", async (server) => {
  const count = LIMITS.picturesListed + 5;
  for (let n = 0; n < count; n++) drop(server, `${n}.png`, PNG);
  const listed = async (query, headers) => {
    const { pictures, hasMore } = (await server.get(`/api/picture-folder${query}`, headers)).body;
    return [pictures.length, hasMore];
  };
  assert.deepEqual(await listed("", {}), [LIMITS.picturesListed, true]);
  assert.deepEqual(await listed(`?limit=${count}`, {}), [count, false]);
  assert.deepEqual(await listed(""), [count, false]);
  assert.equal((await server.get("/api/pictures", {})).body.length, count);
  assert.equal((await server.get("/api/picture-folder?limit=x", {})).status, 400);
});

Deno.test("a sender and an address fill only their share of the rooms' photos, and the host keeps room", async () => {
  const photos = new PhotoStore({ writeOrWait: () => Promise.resolve(true) });
  const photo = jpeg(LIMITS.roomPicture);
  let rooms = 0;
  async function fill(senderOf) {
    for (let count = 0;; count++) {
      const { refused } = await photos.put(`${rooms++}`, photo, senderOf(count));
      if (refused) return [count, refused];
    }
  }
  const mei = { token: "mei", peer: "school" };
  assert.deepEqual(await fill(() => mei), [LIMITS.seriesRounds + 1, "own-photos-full"]);
  assert.ok((await photos.put("0", photo, mei)).id, "a room may replace its own");
  await photos.forgetRoom("0");
  assert.equal((await fill(() => mei))[0], 1);
  for (const peer of ["school", "home"]) {
    const [count, refused] = await fill((n) => ({ token: `${peer} ${n}`, peer }));
    assert.ok(count > LIMITS.seriesRounds && refused === "pictures-full");
  }
  const [hosts] = await fill(() => ({ token: "host", peer: "school", isHost: true }));
  assert.ok(hosts > LIMITS.seriesRounds && hosts < 16);
});
