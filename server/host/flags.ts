// The command line.
import { parseArgs } from "node:util";

export type Flags = {
  port: number | null;
  host: string;
  dataDir: string | null;
  allowedHosts: string[];
  publicUrl?: URL;
  open: boolean;
  help: boolean;
  version: boolean;
};

export const HELP = `Lianliankan (连连看): serves the game to every browser on this network.

Usage: lianliankan [options]

  --port NUMBER      Listen on this port and no other (0 takes any free one).
                     Without it, the port of the last run, or another if that is taken.
  --host ADDRESS     Listen on this address only. Default: 0.0.0.0, which is all of them.
  --data-dir FOLDER  Keep records, rooms and pictures here. Default: the user's data folder.
  --allow-host NAME  Also answer to this host name. May be repeated.
  --public-url URL   The address, perhaps with a path, at which a proxy offers the game.
  --no-open          Don't open the browser.
  --version          Print the version.
  --help             Print this text.`;

const OPTIONS = {
  "port": { type: "string" },
  "host": { type: "string" },
  "data-dir": { type: "string" },
  "allow-host": { type: "string", multiple: true },
  "public-url": { type: "string" },
  "no-open": { type: "boolean" },
  "help": { type: "boolean", short: "h" },
  "version": { type: "boolean" },
} as const;

/** The ports above 1023 that the Fetch standard blocks. */
const BLOCKED_PORTS = [1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6679, 6697, 10080];

/** Throws an error of one line for anything that it doesn't understand. */
export function parseFlags(args: string[]): Flags {
  const values = readOptions(args, OPTIONS);
  return {
    port: values.port === undefined ? null : parsePort(values.port),
    host: values.host?.replace(/^\[(.*)\]$/, "$1") ?? "0.0.0.0",
    dataDir: values["data-dir"] ?? null,
    allowedHosts: (values["allow-host"] ?? []).map(parseHostName),
    ...values["public-url"] !== undefined && { publicUrl: parsePublicUrl(values["public-url"]) },
    open: !values["no-open"],
    help: values.help ?? false,
    version: values.version ?? false,
  };
}

type Options = Record<string, { type: "string" | "boolean"; multiple?: boolean; short?: string }>;
type Values<T extends Options> = ReturnType<typeof parseArgs<{ options: T }>>["values"];

/**
 * `parseArgs`, with messages of one line; its own are long, and broken in Deno 1.41. A leading `--`, which task
 * runners pass on, is skipped.
 */
export function readOptions<T extends Options>(all: string[], options: T): Values<T> {
  const args = all[0] === "--" ? all.slice(1) : all;
  const mistake = (what: string): Error => new Error(`${what}. See --help.`);
  const { values, positionals } = parseArgs({ args, options: options as Options, strict: false });
  for (const [name, value] of Object.entries(values)) {
    const flag = `${name.length === 1 ? "-" : "--"}${name}`;
    if (!Object.hasOwn(options, name)) throw mistake(`${JSON.stringify(flag)} is not an option`);
    if (options[name].type === "boolean") {
      if (value !== true) throw mistake(`${flag} takes no value`);
    } else if (![value].flat().every((text) => typeof text === "string" && /^[^-]/.test(text))) {
      throw mistake(`${flag} needs a value`);
    }
  }
  if (positionals.length > 0) throw mistake(`${JSON.stringify(positionals[0])} is not an option`);
  return values as Values<T>;
}

function parsePort(text: string): number {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port > 65535) {
    throw new Error(`--port needs a number from 0 to 65535, not ${JSON.stringify(text)}.`);
  }
  if (BLOCKED_PORTS.includes(port) || (port >= 6665 && port <= 6669)) {
    throw new Error(`Browsers refuse to open port ${port}. Choose another, between 15001 and 32767.`);
  }
  return port;
}

function parseHostName(text: string): string {
  if (!/^[\p{L}\p{N}._-]+$/u.test(text) || !URL.canParse(`http://${text}`)) {
    throw new Error(`--allow-host needs a host name without scheme or port, not ${JSON.stringify(text)}.`);
  }
  return new URL(`http://${text}`).hostname;
}

function parsePublicUrl(text: string): URL {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (url && url.href === url.origin + url.pathname) return url;
  throw new Error(
    `--public-url needs an address such as http://games.example/lianliankan, with nothing after its path, not ${
      JSON.stringify(text)
    }.`,
  );
}
