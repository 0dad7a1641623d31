// The program as its host meets it: flags, banner, browser, a second launch, and the ways to quit.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { compileScript } from "../../../server/build/executable.ts";
import { VERSION } from "../../../server/version.ts";
import { Player, until } from "../harness.ts";
import { PAGE } from "../tiny_files.ts";
import { deno1Test, programTest } from "../program.ts";
import { RawClient, rawRequest } from "../raw.ts";
import { jpeg, submission } from "../records/runs.ts";

function writeScript(path, body) {
  Deno.writeTextFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Puts a stand-in for xdg-open into the folder. Returns a function that waits for the URL it was given. */
function fakeOpener(folder) {
  const file = join(folder, "opened");
  writeScript(join(folder, "xdg-open"), `echo "$1" > '${file}'`);
  return async () => {
    const url = await until(() => existsSync(file) && Deno.readTextFileSync(file).trim());
    Deno.removeSync(file);
    return url;
  };
}

programTest("--help and --version answer and touch nothing", async ({ launch, dataDir }) => {
  const [help, version] = [launch({ args: ["--help"] }), launch({ args: ["--version"] })];
  assert.deepEqual([await help.exit(), await version.exit()], [0, 0]);
  for (const flag of ["port", "host", "data-dir", "allow-host", "public-url", "no-open", "version", "help"]) {
    assert.match(help.stdout, new RegExp(`^  --${flag} `, "m"));
  }
  assert.equal(version.stdout, `lianliankan ${VERSION}\n`);
  assert.ok(!existsSync(dataDir));
});

programTest("a bad flag or a taken port gets one line and a failing exit", async ({ launch }) => {
  const stranger = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response("Hello"));
  const cases = [
    [["--colour"], /--colour.*See --help/],
    [["stray"], /stray/],
    [["--no-open=yes"], /takes no value/],
    [["--data-dir", "--no-open"], /--data-dir needs a value/],
    [["--port"], /--port/],
    [["--port", "70000"], /0 to 65535/],
    [["--port", "6000"], /Browsers refuse/],
    [["--allow-host", "http://game.test"], /without scheme/],
    [["--data-dir="], /--data-dir/],
    [["--port", String(stranger.addr.port)], /already in use/],
  ];
  try {
    for (const [args, reason] of cases) {
      const program = launch({ args });
      assert.equal(await program.exit(), 1);
      assert.match(program.stderr, /^lianliankan: .*\n$/);
      assert.match(program.stderr, reason);
      assert.equal(program.stdout, "");
    }
  } finally {
    await stranger.shutdown();
  }
});

programTest(
  "its permissions suffice, and it prints the banner and nothing else",
  async ({ launch, dataDir }) => {
    const program = await launch({ args: ["--allow-host", "game.test"] }).ready();
    assert.equal(new TextDecoder().decode((await program.get("/")).body), PAGE);
    const plain = await rawRequest(program.port, "GET", "/", { host: "game.test" });
    assert.ok(plain.body.toString().includes(PAGE));
    assert.equal((await program.get("/api/health")).body.version, VERSION);
    assert.equal((await program.post("/api/records", submission({ name: "👩‍🚀".repeat(20) }))).status, 201);
    assert.equal(
      (await rawRequest(program.port, "POST", "/api/records", { "content-length": 1e9 })).status,
      413,
    );
    const chunked = new Blob([JSON.stringify(submission({ seed: 2 }))]).stream();
    assert.equal((await program.post("/api/records", chunked)).status, 201);
    Deno.writeFileSync(join(dataDir, "pictures", "猫.JPG"), jpeg(100_000));
    assert.deepEqual((await program.get("/api/pictures/猫.JPG")).body, jpeg(100_000));

    const ann = new Player(program.origin);
    const bo = new Player(program.origin, { room: ann.hello.room, transport: "stream" });
    assert.deepEqual([await ann.join(), await bo.join(), await bo.ready()], [null, null, null]);
    await until(() => ann.room.members[1]?.ready);
    await bo.do({ do: "leave" });
    assert.equal(await bo.connection.closeReason(), "left");
    assert.equal(await program.kill("SIGINT"), 0);
    assert.equal(await ann.connection.closeReason(), "quit");

    assert.deepEqual(program.stdout.split("\n"), [
      `Lianliankan ${VERSION}`,
      `  On this PC:      ${program.origin}/`,
      "  On the network:  (not listening on any LAN address)",
      `  Host's page:     ${program.origin}/#/host?key=${Deno.readTextFileSync(join(dataDir, "host.key"))}`,
      `  Data folder:     ${dataDir}`,
      "The link to the host's page holds its key. Whoever has it is the host, so keep it to yourself.",
      "Keep this window open while you play. Press Ctrl+C to quit.",
      "",
    ]);
    assert.equal(program.stderr, "");
    assert.ok(!existsSync(join(dataDir, "lianliankan.log")));
  },
);

programTest("it opens the host's page, or says that it can't", async ({ launch, folder }) => {
  const opened = fakeOpener(folder);
  for (const env of [{ PATH: folder }, { PATH: folder, LD_LIBRARY_PATH: folder }]) {
    const program = await launch({ open: true, env }).ready();
    assert.equal(await opened(), `${program.origin}/#/host?key=${program.hostKey}`);
    await program.kill();
    assert.equal(program.stderr, "");
  }
  const program = await launch({ open: true }).ready();
  await until(() => program.stdout.includes(`Open ${program.origin}/#/host?key=${program.hostKey} yourself`));
  assert.equal((await program.get("/api/health")).status, 200);
  assert.equal(program.stderr, "");
});

async function assertBrowserIsDetached(launch, folder) {
  const file = join(folder, "group");
  writeScript(join(folder, "xdg-open"), `cut -d' ' -f5 /proc/$$/stat > '${file}'`);
  const program = await launch({ open: true, env: { PATH: `${folder}:/usr/bin:/bin` } }).ready();
  const group = await until(() => existsSync(file) && Deno.readTextFileSync(file).trim());
  assert.notEqual(group, Deno.readTextFileSync(`/proc/${program.pid}/stat`).split(") ")[1].split(" ")[2]);
}

programTest(
  "the browser is out of reach of Ctrl+C",
  ({ launch, folder }) => assertBrowserIsDetached(launch, folder),
);
deno1Test(
  "on Deno 1 too, by way of setsid",
  ({ launchOnDeno1, folder }) => assertBrowserIsDetached(launchOnDeno1, folder),
);

programTest("a free folder's last port is not asked", async ({ launch, dataDir }) => {
  let asked = 0;
  const last = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(`${++asked}`),
  );
  try {
    Deno.mkdirSync(dataDir);
    const running = { host: "127.0.0.1", port: last.addr.port };
    Deno.writeTextFileSync(join(dataDir, "host.json"), JSON.stringify({ v: 1, running }));
    await launch().ready();
    assert.equal(asked, 0);
  } finally {
    await last.shutdown();
  }
});

programTest("the port opens again after the descriptors have run out", async ({ launch }) => {
  const program = await launch({ openFiles: 64 }).ready();
  const player = new Player(program.origin);
  await player.join();
  const crowd = await Promise.allSettled(Array.from({ length: 80 }, () => RawClient.open(program.port)));
  const isListening = () =>
    rawRequest(program.port, "GET", "/api/health").then(({ status }) => status === 200, () => false);
  await until(async () => !await isListening(), "an accept to fail");
  for (const { value } of crowd) value?.close();
  await until(isListening);
  assert.equal(await player.do({ do: "say", text: "Still here" }), null);
  assert.deepEqual([await program.kill("SIGTERM"), program.stderr], [0, ""]);
  await player.drop();
});

programTest("a second launch opens the first one's page, also behind a proxy", async ({ launch, folder }) => {
  const opened = fakeOpener(folder);
  const proxy = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => new Response("Proxy"));
  try {
    const first = await launch().ready();
    const second = launch({
      open: true,
      env: { PATH: folder, HTTP_PROXY: `http://127.0.0.1:${proxy.addr.port}` },
    });
    assert.equal(await opened(), `${first.origin}/#/host?key=${first.hostKey}`);
    assert.equal(await second.exit(), 0);
    assert.match(second.stdout, /already running/);
    const other = launch({ dataDir: join(folder, "other"), port: first.port });
    assert.equal(await other.exit(), 1);
  } finally {
    await proxy.shutdown();
  }
});

programTest("of two launches on one folder only one serves, even if it is stalled", async ({ launch }) => {
  const both = [launch(), launch()];
  const second = await until(() => both.find(({ status }) => status));
  assert.deepEqual([second.status.code, /already running/.test(second.stdout)], [0, true]);
  const first = await both.find((program) => program !== second).ready();
  Deno.kill(first.pid, "SIGSTOP");
  const third = launch();
  assert.equal(await third.exit(), 1);
  assert.match(third.stderr, /^.*Another copy is using this data folder.*\n$/);
});

programTest(
  "Quit and SIGTERM tell the players and end cleanly; the port stays",
  async ({ launch, dataDir }) => {
    let program = await launch().ready();
    const { port } = program;
    const player = new Player(program.origin);
    await player.join();
    const { id } = player;
    assert.deepEqual((await program.post("/api/host/quit")).body, { quitting: true });
    assert.deepEqual([await player.connection.closeReason(), await program.exit()], ["quit", 0]);

    Deno.writeTextFileSync(join(dataDir, "host.json"), JSON.stringify({ v: 1, port: Number(port) }));
    program = await launch({ port: null }).ready();
    assert.equal(program.port, port);
    assert.deepEqual([await player.join(), player.id], [null, id]);
    assert.deepEqual([await program.kill("SIGTERM"), await player.connection.closeReason()], [0, "quit"]);
  },
);

// Deno 2 undoes `nohup`.
deno1Test("on Deno 1, under nohup it outlives its terminal", async ({ launchOnDeno1 }) => {
  const program = await launchOnDeno1({ nohup: true }).ready();
  Deno.kill(program.pid, "SIGHUP");
  const player = new Player(program.origin);
  assert.equal(await player.join(), null);
  assert.equal(await player.do({ do: "say", text: "Still here" }), null);
  assert.equal(await program.kill("SIGTERM"), 0);
  await player.drop();
});

programTest("compiling without the internet explains --compiler", async ({ folder }) => {
  // A stand-in for a Deno that can't download its base runtime, so that the test asks nothing of the network.
  const offline = join(folder, "deno");
  const failure = "error: failed to download denort: dns error";
  writeScript(offline, `[ "$1" = --version ] && echo "deno 2.9.6" && exit; echo "${failure}" >&2; exit 1`);
  const script = join(folder, "lianliankan.js");
  const options = { compiler: offline, target: Deno.build.target, output: join(folder, "out") };
  await assert.rejects(compileScript(script, options), /dns error\n[^]*deno task compile --compiler /);
  const missing = { ...options, compiler: join(folder, "missing") };
  await assert.rejects(compileScript(script, missing), /--compiler needs the path of a Deno/);
});

programTest("an executable is written only if it turns out to be the game", async ({ folder }) => {
  const [compiler, product, output] = ["deno", "product", "dist/out"].map((name) => join(folder, name));
  writeScript(
    compiler,
    `[ "$1" = --version ] && echo "deno 1.46.3" && exit; while [ "$1" != --output ]; do shift; done; cp '${product}' "$2"`,
  );
  const compile = () =>
    compileScript(join(folder, "game.js"), { compiler, target: Deno.build.target, output });
  writeScript(product, `echo "lianliankan ${VERSION}"`);
  await compile();
  writeScript(product, `echo "deno 1.46.3"`);
  await assert.rejects(compile(), /not the game: --version answers "deno 1.46.3"/);
  assert.match(Deno.readTextFileSync(output), /lianliankan/);
});
