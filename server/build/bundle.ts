// Bundles the server, with the client's files inside it, into one script that runs on Deno 1.41 and 2.
import { Buffer } from "node:buffer";
import * as esbuild from "esbuild";
import type { ClientFiles } from "../client_files.ts";
import { browserOpener, detacher } from "../host/console.ts";
import { DATA_PATH_VARIABLES } from "../host/data_folder.ts";
import { ROOT } from "./root.ts";
import { buildClient } from "./client.ts";

const V8_FLAGS = [
  // A board lives until its player's next move. With this much room for young objects, used to the end and with
  // nothing made old in advance, it dies young even among 500 rooms, and full collections are rare.
  "--max-semi-space-size=16",
  "--no-minor-gc-task",
  "--no-allocation-site-pretenuring",
  // Left to itself V8 lets the heap grow to several times what is alive.
  "--heap-growing-percent=50",
  // The task marks in slices of 5 ms, for which every move waits. Without it each allocation marks a little.
  "--no-incremental-marking-task",
  // Inlining more than this costs the compiler 3 MiB that it never gives back. The price is a deal half as fast.
  "--max-inlined-bytecode-size-cumulative=100",
];

/** All that the program may do. Reading and writing can't be narrowed, because --data-dir may be anywhere. */
export function runtimeFlags(os: string, denoMajor: number): string[] {
  return [
    "--no-config",
    "--no-prompt",
    // Without it Deno 2 complains at each start where the browser opener isn't installed.
    "--quiet",
    `--v8-flags=${V8_FLAGS.join(",")}`,
    "--unstable-kv",
    ...denoMajor < 2 ? ["--unstable-broadcast-channel", "--unstable-fs"] : [],
    "--allow-net",
    "--allow-read",
    "--allow-write",
    `--allow-env=${DATA_PATH_VARIABLES.join(",")}`,
    "--allow-sys=hostname,networkInterfaces",
    `--allow-run=${[browserOpener(os)[0], ...detacher(os, denoMajor)].join(",")}`,
  ];
}

export async function bundleServer(outfile: string, client?: ClientFiles): Promise<void> {
  const { build, byPath } = client ?? await buildClient();
  const files = Object.entries(byPath).map(([path, { type, etag, gzipped }]) =>
    `${JSON.stringify(path)}: file("${type}", ${JSON.stringify(etag)}, "${
      Buffer.from(gzipped).toString("base64")
    }")`
  );
  // A file is decoded when it is first asked for. Most never are, and the one-file copy is half of all the bytes.
  const contents = `
    function file(type, etag, base64) {
      let bytes;
      const decode = (text) => new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
      return { type, etag, get gzipped() { return bytes ??= decode(atob(base64)); } };
    }
    export const loadClientFiles = async () => ({ build: "${build}", byPath: { ${files.join(",\n")} } });`;

  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["main.ts"],
    outfile,
    bundle: true,
    format: "esm",
    target: "es2022",
    external: ["node:*"],
    plugins: [{
      name: "client-files",
      setup: (plugin) => plugin.onLoad({ filter: /client_files\.ts$/ }, () => ({ contents })),
    }],
  }).finally(() => esbuild.stop());
}
