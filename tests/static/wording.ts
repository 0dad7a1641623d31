// All the game's words in each language, joined as the build joins them.
import { findWordingFolders, WORDING_FILES } from "../../server/build/scripts.ts";

export const partsIn = (file) =>
  Promise.all(findWordingFolders().map(async (folder) => (await import(`../../${folder}/${file}`)).default));

const [english, simplified, traditional] = await Promise.all(
  Object.values(WORDING_FILES).map(async (file) => Object.assign({}, ...await partsIn(file))),
);
export { english as en, simplified as zhHans, traditional as zhHant };
