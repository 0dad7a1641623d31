// Bundles the server, with the client's files inside it, into one script that runs on Deno 1.41 and 2.
import { Buffer } from "node:buffer";
import * as esbuild from "esbuild";
import type { ClientFiles } from "../client_files.ts";
import { browserOpener, detacher } from "../host/console.ts";
import { DATA_PATH_VARIABLES } from "../host/data_folder.ts";
import { ROOT } from "./root.ts";
import { buildClient } from "./client.ts";

/**
 * Left to itself V8 lets a busy server's heap grow to several times what is alive, and marks it in slices of 5 ms
 * for which every move waits. Without the marking task it marks a little with each allocation instead.
 */
const V8_FLAGS = ["--max-semi-space-size=2", "--heap-growing-percent=150", "--no-incremental-marking-task"];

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
    `${JSON.stringify(path)}: { type: "${type}", etag: ${JSON.stringify(etag)}, ` +
    `gzipped: bytes("${Buffer.from(gzipped).toString("base64")}") }`
  );
  const contents = `
    const bytes = (base64) => {
      const text = atob(base64);
      return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    };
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
