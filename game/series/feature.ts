// A series as a feature of rooms: a format of its own, with its console, its secrets and its private names.
import * as v from "valibot";
import { between, SecretSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { Format, RoomFeature } from "../room/feature.ts";
import { FORFEIT } from "../room/match.ts";
import "./additions.ts";
import { judgeSeriesSettings } from "./arranging.ts";
import { lessons } from "./closing.ts";
import {
  type Claim,
  ClaimSchema,
  type SeriesCommand,
  SeriesCommandSchemas,
  SeriesRequestSchema,
} from "./commands.ts";
import { seriesDoor } from "./door.ts";
import { applyToSeries } from "./events.ts";
import { seriesTimers } from "./flow.ts";
import { claim, rename } from "./names.ts";
import { meritOf, sideOf } from "./points.ts";
import { privateNames } from "./privacy.ts";
import { judgeConsole } from "./running.ts";
import { rememberSeries } from "./secrets.ts";
import { waitsUntil } from "./waiting.ts";

const format: Format = {
  runs: ({ series }) => series !== undefined,
  greeting: {
    series: v.optional(SeriesRequestSchema),
    unnamed: v.optional(v.boolean()),
    seat: v.optional(SecretSchema),
    voucher: v.optional(SecretSchema),
    lead: v.optional(v.boolean()),
    zone: v.optional(between(1, LIMITS.zones)),
    team: v.optional(between(0, LIMITS.teams - 1)),
  },
  choosesSetup(message, room) {
    if (message.t === "hello") return Boolean(message.series?.game?.layout);
    if (message.t !== "do") return false;
    if (message.command.do === "next" || message.command.do === "start") {
      return Boolean(room?.settings.layout);
    }
    return message.command.do === "plan" || message.command.do === "again";
  },
  door: seriesDoor,
  rename,
  changeSettings: judgeSeriesSettings,
  start: (request) => judgeConsole(request, { do: "next", round: 0 }),
  timers: seriesTimers,
  lessons,
  matches: {
    /** What a player had done before they left still counts. */
    merit: (match, entrant) => entrant.removed ? -FORFEIT : meritOf(match, entrant),
    sideOf,
    waitsUntil,
    callShuffle: ({ series }, board, shuffle) =>
      series!.shuffles[board] ? { refused: "shuffle-coming" } : [{ is: "shuffle-called", shuffle, board }],
  },
};

export const seriesFeature: RoomFeature<SeriesCommand | Claim> = {
  commands: {
    schemas: [...SeriesCommandSchemas, ClaimSchema],
    judge: (context, command) =>
      command.do === "claim" ? claim(context, command) : judgeConsole(context, command),
  },
  apply: applyToSeries,
  remember: rememberSeries,
  view: privateNames,
  format,
};
