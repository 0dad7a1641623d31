// The pictures folder in backups, and what a restore does with it.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { basename, join, win32 } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { listBackups } from "../../../server/db/backup_list.ts";
import { safeName } from "../../../server/db/restored_pictures.ts";
import { serverTest } from "../harness.ts";
import { deno1Test } from "../program.ts";
import { jpeg, submission } from "../records/runs.ts";

const namesIn = (folder) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
const filesIn = (folder) =>
  Object.fromEntries(namesIn(folder).map((name) => [name, Deno.readFileSync(join(folder, name))]));
const put = (folder, files) =>
  Object.entries(files).forEach(([name, bytes]) => Deno.writeFileSync(join(folder, name), bytes));
const restore = async (server, backup) => (await server.post("/api/host/restore", backup)).body.refused;

function backupOf(lines, count = lines.length) {
  const all = [{ kind: "lianliankan-backup", v: 2, format: 1 }, ...lines, { count }];
  return gzipSync(all.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

serverTest("a restore brings pictures back beside those that are there, and doubles none", async (server) => {
  const { pictures } = server.folder;
  const before = { "猫.jpg": jpeg(1_500_000, 1), "dog.jpg": jpeg(90, 2), "empty": new Uint8Array() };
  put(pictures, before);
  const backup = (await server.get("/api/host/backup")).body;
  Deno.removeSync(pictures, { recursive: true });
  Deno.mkdirSync(pictures);
  const since = { "dog.jpg": jpeg(90, 3), "new.jpg": jpeg(90, 4) };
  put(pictures, since);
  for (const _ of [1, 2]) {
    assert.equal(await restore(server, backup), undefined);
    assert.deepEqual(filesIn(pictures), { ...before, ...since, "dog (2).jpg": before["dog.jpg"] });
  }
});

serverTest("automatic backups share one copy of a picture, for as long as one names it", async (server) => {
  const { pictures, sharedPictures } = server.folder;
  const backUp = () => server.inner.backups.saveIfChanged();
  const files = { "a.jpg": jpeg(300_000, 1), "same.jpg": jpeg(300_000, 1), "b.jpg": jpeg(500, 2) };
  put(pictures, files);
  await backUp();
  await backUp();
  assert.equal(listBackups(server.folder).length, 1, "a new picture is a change, once");
  await server.post("/api/records", submission());
  await backUp();
  assert.equal(namesIn(sharedPictures).length, 2);

  const [{ name }] = listBackups(server.folder);
  Deno.removeSync(pictures, { recursive: true });
  assert.equal((await server.post(`/api/host/restore/${name}`)).status, 200);
  assert.deepEqual(filesIn(pictures), files);

  Deno.removeSync(pictures, { recursive: true });
  for (const copy of namesIn(sharedPictures)) Deno.truncateSync(join(sharedPictures, copy), 500);
  await server.post(`/api/host/restore/${name}`);
  assert.deepEqual(namesIn(pictures), ["b.jpg"]);
  assert.equal((await server.get("/api/host")).body.restore.missingPictures, 2);

  Deno.removeSync(join(pictures, "b.jpg"));
  for (const { name, beforeRestore } of listBackups(server.folder)) {
    if (beforeRestore) Deno.removeSync(join(server.folder.backups, name));
  }
  for (const seed of [11, 12, 13]) {
    await server.post("/api/records", submission({ seed }));
    await backUp();
  }
  assert.deepEqual(namesIn(sharedPictures), []);
});

serverTest("no name in a backup leads out of the folder, and a bad backup leaves nothing", async (server) => {
  const { pictures, path } = server.folder;
  const bytes = { bytes: btoa("picture") };
  for (
    const bad of [
      backupOf([{ picture: "a.jpg" }, bytes], 3),
      backupOf([bytes]),
      backupOf([{ picture: "key", sha256: "../../host.key", stamp: "" }]),
    ]
  ) assert.equal(await restore(server, bad), "backup-damaged");
  assert.deepEqual(namesIn(pictures), []);

  const outside = join(path, "outside");
  Deno.symlinkSync(outside, join(pictures, "link.jpg"));
  const names = ["../outside", outside, "..", ".", "", "a\0b", "link.jpg", `${"猫".repeat(300)}.jpg`];
  assert.equal(await restore(server, backupOf(names.flatMap((picture) => [{ picture }, bytes]))), undefined);
  assert.ok(!existsSync(outside));
  assert.deepEqual(namesIn(pictures).filter((name) => /^(link|猫)/.test(name)), [
    "link (2).jpg",
    "link.jpg",
    `${"猫".repeat(78)}.jpg`,
  ]);
});

Deno.test("any name becomes that of a visible file, on Windows too", () => {
  const piece = fc.constantFrom("..", ".", "/", "\\", "C:", "a", " ", "\0", "nul", "猫".repeat(50));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const [unix, windows] = ["linux", "windows"].map((os) => safeName(pieces.join(""), os));
      assert.deepEqual([basename(unix), win32.basename(windows)], [unix, windows]);
      assert.match(unix, /^[^.]/);
      assert.doesNotMatch(windows, /^\.|^$|:|^nul *(\.|$)/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

serverTest("a backup of format 2 is restored whole", async (server) => {
  const sample = Deno.readFileSync(join(import.meta.dirname, "..", "..", "fixtures", "backup-v2.backup"));
  assert.equal(await restore(server, sample), undefined);
  assert.deepEqual(filesIn(server.folder.pictures), { "猫.jpg": jpeg(500) });
  assert.equal((await server.get("/api/tables/link-1")).body.top[0].name, "安安");
});

deno1Test("Deno 1 backs pictures up and restores them", async ({ launchOnDeno1, dataDir }) => {
  const [pictures, files] = [join(dataDir, "pictures"), { "猫.jpg": jpeg(700_000) }];
  const first = await launchOnDeno1().ready();
  put(pictures, files);
  const download = (await first.get("/api/host/backup")).body;
  await first.kill("SIGTERM");
  const program = await launchOnDeno1().ready();
  const [{ name }] = (await program.get("/api/host")).body.backups;
  for (const request of [[`/api/host/restore/${name}`], ["/api/host/restore", download]]) {
    Deno.removeSync(pictures, { recursive: true });
    assert.equal((await program.post(...request)).status, 200);
    assert.deepEqual(filesIn(pictures), files);
  }
});
