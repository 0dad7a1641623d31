// The host's picture folder, and the photo of a room's owner.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { ulid } from "ulid";
import { LIMITS } from "../../game/limits.ts";
import { serverTest } from "./harness.ts";
import { rawRequest } from "./raw.ts";
import { jpeg } from "./runs.ts";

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
