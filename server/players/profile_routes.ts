// What a player's page shows to devices other than the player's own.
import * as v from "valibot";
import { DailyProgressSchema, daysOf, type Profile } from "../../game/players/profile.ts";
import { HistorySchema, mergeHistories, NO_HISTORY } from "../../game/players/history.ts";
import type { Services } from "../services.ts";
import { json } from "../http/answers.ts";
import { playerOf, shownTo } from "./bearer.ts";
import { answerPlayer } from "./answers.ts";
import { Routes } from "../http/router.ts";

export function profileRoutes({ stores: { players, playerValues } }: Services): Routes {
  async function copiesOf<T>(id: string, name: string, schema: v.GenericSchema<unknown, T>): Promise<T[]> {
    const copies = (await playerValues.read(id, name)).map((data) =>
      v.safeParse(schema, data, { abortEarly: true })
    );
    return copies.flatMap((copy) => copy.success ? [copy.output] : []);
  }

  return new Routes().get("/api/players/:id/profile", async (c) => {
    const player = players.get(c.req.param("id"));
    if (!player) return answerPlayer("unknown-player");
    // Without a PIN anyone may play as them, so there is nothing to keep from anyone.
    if (player.pin && !c.env.isHost() && playerOf(c, players) !== player) return answerPlayer("needs-pin");
    const profile: Profile = {
      history: (await copiesOf(player.id, "history", HistorySchema)).reduce(mergeHistories, NO_HISTORY),
      days: daysOf(await copiesOf(player.id, "progress", DailyProgressSchema)),
    };
    return json({ player: shownTo(c, players, player), ...profile });
  });
}
