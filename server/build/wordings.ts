// Makes modules of the features' wording files: the first game's words, and those that can come later.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../game/core/limits.ts";
import { followsRoom, type Parts, ROOM } from "./parts.ts";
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

export type Wordings = {
  /** Each module's text by its path on the host. */
  split: Record<string, string>;
  /** The same for the one-file copy, which has all of a language in one. */
  whole: Record<string, string>;
  /** The name of each on-demand part's module, if it has words of its own. */
  byPart: Map<string, string>;
};

/** One word of a wording file, as `deno fmt` lays it out: up to the next that is indented as far, or the end. */
const ENTRY = /^ {2}(\w+)[:(,].*\n(?:(?! {2}\w|\}).*\n)*/gm;

/** So few words weigh less than the headers of a request for them. */
const NOT_WORTH_A_FILE = 2;

/** The first game gets the words that its scripts name as `t.word`, and each on-demand part what more it names. */
export async function buildWordings({ sources, first, late }: Parts): Promise<Wordings> {
  const folderOf = new Map(
    findWordingFolders().flatMap((folder) => wordsOf(folder).map((word) => [word, folder])),
  );
  const namedIn = (paths: Iterable<string>): string[] =>
    [...paths].flatMap((path) => wordsNamedIn(sources.get(path)!)).filter((word) => folderOf.has(word));
  const early = new Set(namedIn(first));
  const namedBy = (part: string): string[] =>
    [...new Set(namedIn(late.get(part)!))].filter((word) => !early.has(word));
  for (const words of [...late.keys()].map(namedBy)) {
    if (words.length <= NOT_WORTH_A_FILE) words.forEach((word) => early.add(word));
  }
  const inRoom = new Set(namedBy(ROOM));
  const modules = new Map([["", [...early]]]);
  const byPart = new Map<string, string>();
  for (const part of late.keys()) {
    const words = namedBy(part).filter((word) => !(followsRoom(part) && inRoom.has(word)));
    if (words.length === 0) continue;
    const name = part.replace(/^static\/(features\/)?|\.tsx?$/g, "").replaceAll("/", "-");
    byPart.set(part, name);
    modules.set(`/${name}`, words);
  }

  async function build(modules: Map<string, string[]>): Promise<Record<string, string>> {
    const texts = Object.entries(WORDING_FILES).flatMap(([language, file]) =>
      [...modules].map(async ([name, words]) => {
        const folders = [...new Set(words.map((word) => folderOf.get(word)!))];
        return [`wording/${language}${name}.js`, await joinWords(folders, file, new Set(words))];
      })
    );
    return Object.fromEntries(await Promise.all(texts));
  }
  return { split: await build(modules), whole: await build(new Map([["", [...folderOf.keys()]]])), byPart };
}

/** A script may import `t` under another name. One that writes `t[word]` is taken to name all that it quotes. */
function wordsNamedIn(source: string): string[] {
  const t = `\\b(?:${["t", ...source.match(/(?<=\bt as )\w+/g) ?? []].join("|")})`;
  const quoted = new RegExp(`${t}\\[`).test(source) ? source.match(/(?<=")\w+(?=")/g) : null;
  return [...source.match(new RegExp(`(?<=${t}\\.)\\w+`, "g")) ?? [], ...quoted ?? []];
}

function wordsOf(folder: string): string[] {
  const [, words] = readWording(join(ROOT, folder, WORDING_FILES.en));
  return [...words.matchAll(ENTRY)].map(([, word]) => word);
}

/** What stands before the default export, and the rest. */
function readWording(path: string): string[] {
  return Deno.readTextFileSync(path).replaceAll("\r", "").split(/^(?=export default )/m);
}

/** A sentence that names one limit would otherwise bring them all along. */
function withLimitsFilledIn(source: string): string {
  return source.replace(/\bLIMITS\.(\w+)/g, (_, name: keyof typeof LIMITS) => `(${LIMITS[name]})`);
}

async function joinWords(folders: string[], file: string, wanted: Set<string>): Promise<string> {
  const imports = folders.map((folder, index) => `import words${index} from "./${folder}/${file}";`);
  const parts = folders.map((_, index) => `...words${index}`);
  const paths = folders.map((folder) => join(ROOT, folder, file));
  const [text] = Object.values(
    await bundleScripts({
      stdin: { contents: `${imports.join("")} export default { ${parts.join()} };`, resolveDir: ROOT },
      format: "esm",
      plugins: [{
        name: "kept-words",
        setup: (build) =>
          build.onLoad({ filter: /wording/ }, ({ path }) => {
            if (!paths.includes(path)) return null;
            const [helpers, words] = readWording(path);
            const kept = words.replace(ENTRY, (entry, word) => wanted.has(word) ? entry : "");
            return { contents: withLimitsFilledIn(helpers + kept), loader: "ts" };
          }),
      }],
    }),
  );
  return text;
}
