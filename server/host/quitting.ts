// Ends the program: waits for the last backup for as long as it gets on, and tells the host why.
import type { Server } from "../server.ts";
import { within } from "../timers.ts";
import { sayWhileQuitting } from "./console.ts";

/** Quitting that takes longer is explained. */
const SILENT_TIME = 1000;
/** The program ends if nothing has moved for this long. What was acknowledged is on disk already. */
const STUCK_TIME = 15_000;

export class Quitting {
  #hasBegun = false;
  #maySkip = false;

  constructor(private readonly server: () => Server) {}

  /** One key press or closed window can send several signals, so only Ctrl+C after the explanation cuts it short. */
  readonly quit = (signal?: Deno.Signal): void => {
    if (this.#maySkip && signal === "SIGINT") Deno.exit(0);
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#stop(this.server()).catch(this.server().folder.log).then(() => Deno.exit(0));
  };

  async #stop(server: Server): Promise<void> {
    const { folder } = server;
    const wasMissing = server.database.health.cause === "missing";
    const { rescued } = folder.settings;
    const { steps } = server.backups;
    const stopping = server.stop();
    const isSlow = await within(SILENT_TIME, stopping) === null;
    if (isSlow) {
      this.#maySkip = server.database.health.isKeeping;
      sayWhileQuitting(this.#maySkip ? "waiting" : "needed");
    }
    const position = (): string => JSON.stringify([server.backups.steps, server.status().restore]);
    for (let before = position(); await within(STUCK_TIME, stopping) === null; before = position()) {
      if (position() === before) return await sayWhileQuitting("failed");
    }
    const isUnwritten = server.database.health.isHeldUp();
    if (folder.settings.rescued !== rescued) await sayWhileQuitting(wasMissing ? "rescued" : "unwritten");
    else if (isUnwritten) await sayWhileQuitting("lost");
    else if (folder.settings.backupFailure) await sayWhileQuitting("failed");
    else if (isSlow && server.backups.steps > steps) await sayWhileQuitting("done");
  }
}
