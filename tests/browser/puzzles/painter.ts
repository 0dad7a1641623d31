// Lends the game's own tile painter to a page, so that tests measure what players see.
import * as esbuild from "esbuild";
import { ROOT } from "../../../server/build/root.ts";

let bundled;

/** Gives the page `paintedTile(svg, width, height)`, which resolves with a 2D context. The page must have the colours. */
export async function lendPainter(page) {
  bundled ??= esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["static/puzzles/link/tile_art.ts"],
    bundle: true,
    write: false,
    globalName: "tileArt",
  }).finally(() => esbuild.stop());
  await page.evaluate(`${(await bundled).outputFiles[0].text}; globalThis.paintTile = tileArt.paintTile; 0`);
  await page.evaluate(() => {
    const faces = {};
    globalThis.paintedTile = async (svg, width, height) => {
      const face = faces[svg] ??= Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      });
      await face.decode();
      const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      globalThis.paintTile(context, width, height, face);
      return context;
    };
  });
}
