// The routes by which anyone finds a player. A class's pupils are listed only to its teacher and the host.
import { LIMITS } from "../../game/core/limits.ts";
import type { PlayerList } from "../../game/players/player.ts";
import { json, refuse } from "../http/answers.ts";
import { AddressBuckets } from "../http/rate_limits.ts";
import { Routes } from "../http/router.ts";
import type { Services } from "../services.ts";
import { answerPlayer } from "./answers.ts";
import { shownTo, tokenOf } from "./bearer.ts";
import { listedOf } from "./stored_player.ts";

export function listingRoutes({ stores: { players } }: Services): Routes {
  const searches = new AddressBuckets(LIMITS.nameSearchesPerSecond, LIMITS.nameSearchBurst);

  return new Routes()
    .get("/api/players", (c) => {
      const { searchParams } = c.env.url;
      const [name, group] = [searchParams.get("name"), searchParams.get("group")];
      const isHost = c.env.isHost();
      if (name !== null && !isHost && !searches.of(c.env.peer).take(performance.now())) {
        return refuse("too-many-requests");
      }
      const classes = new Set(isHost ? players.groups() : players.classesOf(tokenOf(c)));
      const found = name === null
        ? players.list().filter(({ group }) => group === null || classes.has(group))
        : players.named(name);
      const shown = found.map((player) => isHost ? listedOf(player) : shownTo(c, players, player))
        .filter((player) => group === null || player.group === group);
      return json({ players: shown, groups: [...classes].sort() } satisfies PlayerList);
    })
    .get("/api/players/:id", (c) => {
      const player = players.get(c.req.param("id"));
      return player ? json({ player: shownTo(c, players, player) }) : answerPlayer("unknown-player");
    });
}
