// Joins the wording files of all features into one module for each language.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./root.ts";
import { bundleScripts } from "./scripts.ts";

export const WORDING_FILES = { "en": "en.ts", "zh-Hans": "zh_hans.ts", "zh-Hant": "zh_hant.ts" };

/** The features' `wording/` folders, as paths from the project's. */
export function findWordingFolders(): string[] {
  return readdirSync(join(ROOT, "static"), { recursive: true, encoding: "utf8" })
    .map((path) => `static/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith("/wording"))
    .sort();
}

/** Each module's text by its path on the host. */
export async function buildWordings(): Promise<Record<string, string>> {
  const folders = findWordingFolders();
  const modules = Object.entries(WORDING_FILES).map(async ([language, file]) => {
    const imports = folders.map((folder, index) => `import words${index} from "./${folder}/${file}";`);
    const parts = folders.map((_, index) => `...words${index}`);
    const contents = `${imports.join("")} export default { ${parts.join()} };`;
    const [text] = Object.values(
      await bundleScripts({ stdin: { contents, resolveDir: ROOT }, format: "esm" }),
    );
    return [`wording/${language}.js`, text];
  });
  return Object.fromEntries(await Promise.all(modules));
}
