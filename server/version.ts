// The product's version, from the one place where it is written.
import config from "../deno.json" with { type: "json" };

export const VERSION: string = config.version;
