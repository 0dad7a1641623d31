// The routes by which anyone finds a player. A class's pupils are listed only to its teacher and the host.
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { nameFinder } from "../../game/players/name_finder.ts";
import type { LatestPlayers, PlayerList } from "../../game/players/player.ts";
import { json, refuse, revalidated } from "../http/answers.ts";
import { Budget } from "../http/rate_limits.ts";
import { isPageSize, Routes } from "../http/router.ts";
import type { Services } from "../services.ts";
import { sha256 } from "../sha256.ts";
import { answerPlayer } from "./answers.ts";
import { shownTo, tokenOf } from "./bearer.ts";
import { listedOf, type StoredPlayer } from "./stored_player.ts";

/** The answer depends on who asks, so no proxy may keep it. */
const OWN_JSON = { "content-type": "application/json; charset=utf-8", "cache-control": "private, no-cache" };

export function listingRoutes({ stores: { players } }: Services): Routes {
  const searches = new Budget(SERVER_LIMITS.nameSearches, SERVER_LIMITS.nameSearchesPerAddress);
  let finder: ((typed: string) => StoredPlayer[]) | undefined;
  players.onChange(() => finder = undefined);

  /** The latest first, among those that match equally well. */
  function find(typed: string): StoredPlayer[] {
    finder ??= nameFinder(players.list().sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0)));
    return finder(typed);
  }

  return new Routes()
    .get("/api/players", (c) => {
      const [name, part, group, latest] = ["name", "find", "group", "latest"]
        .map((key) => c.env.url.searchParams.get(key));
      if (latest !== null && !isPageSize(latest)) return refuse("bad-request");
      if ((part ?? "").length > LIMITS.nameLength * LIMITS.unitsPerCharacter) return refuse("name-too-long");
      const isHost = c.env.isHost();
      if ((name !== null || part) && !isHost && !searches.take(c.env.sender())) {
        return refuse("too-many-requests");
      }
      const classes = new Set(isHost ? players.groups() : players.classesOf(tokenOf(c)));
      const whole = players.named(name ?? part ?? "");
      const listed = name !== null
        ? []
        : part === null && latest === null
        ? players.list()
        : find(part ?? "");
      const found = [...new Set([...whole, ...listed.filter(({ group }) => !group || classes.has(group))])]
        .map((player) => isHost ? listedOf(player) : shownTo(c, players, player))
        .filter((player) => group === null || player.group === group);
      const groups = [...classes].sort();
      if (latest === null) return json({ players: found, groups } satisfies PlayerList);

      // Guests are counted apart, so that visitors push no named player off the screen.
      const shown = [false, true].flatMap((guests) =>
        found.filter(({ isGuest = false }) => isGuest === guests).slice(0, Number(latest))
      );
      const text = JSON.stringify(
        { players: shown, groups, more: found.length - shown.length } satisfies LatestPlayers,
      );
      return revalidated(c.req.raw, `"${sha256(text).slice(0, 16)}"`, OWN_JSON, () => text);
    })
    .get("/api/players/:id", (c) => {
      const player = players.get(c.req.param("id"));
      return player ? json({ player: shownTo(c, players, player) }) : answerPlayer("unknown-player");
    });
}
