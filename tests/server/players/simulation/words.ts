// The words that a page without screens still reads: made-up names, and what it says of a record.
import core from "../../../../static/core/wording/en.ts";
import solo from "../../../../static/features/solo/wording/en.ts";

export default { ...core, ...solo };
