// The routes by which any device finds, makes, chooses and syncs a player.
import type { MiddlewareHandler } from "hono";
import * as v from "valibot";
import { SecretSchema, UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { type Synced, SyncSchema } from "../../game/players/copies.ts";
import { AvatarSchema, PinSchema, type PlayerList, type PlayerRefusal } from "../../game/players/player.ts";
import { readName } from "../../game/core/text.ts";
import type { Services } from "../services.ts";
import { newPlayer, publicOf } from "./store.ts";
import { json, refuse } from "../http/answers.ts";
import { tokenOf } from "./bearer.ts";
import { jsonBody } from "../http/body.ts";
import { answerPlayer } from "./answers.ts";
import { type Env, rateLimited, Routes } from "../http/router.ts";

const HOUR = 3_600_000;

/** `id` is whom the device takes itself for. */
const DetailsSchema = v.object({
  id: v.optional(UlidSchema),
  name: v.optional(v.string()),
  avatar: v.optional(AvatarSchema),
  /** The records that the browser entered while it was one player. Those under this name become this player's. */
  records: v.optional(v.array(v.object({ id: v.string() }))),
});
const AttemptSchema = v.object({
  pin: v.optional(PinSchema),
  ask: v.optional(v.boolean()),
  room: v.optional(UlidSchema),
});

/** Puts the caller's token in `c.var.token`. */
const withToken: MiddlewareHandler<Env & { Variables: { token: string } }> = async (c, next) => {
  const token = tokenOf(c);
  if (!v.is(SecretSchema, token)) return refuse("bad-request");
  c.set("token", token);
  await next();
};

export function playerRoutes({ stores, seats, signIn }: Services): Routes {
  const { players, playerValues, records } = stores;

  /** What became of the player whom a token no longer names. */
  function fateOf(token: string, id = ""): PlayerRefusal {
    if (players.wasDeleted(id)) return "player-deleted";
    return players.get(id) || players.withSecret(token) ? "signed-out" : "unknown-player";
  }

  return new Routes()
    .get("/api/players", (c) => {
      const listed = players.list(c.env.url.searchParams.get("group") ?? undefined);
      return json({ players: listed.map(publicOf), groups: players.groups() } satisfies PlayerList);
    })
    .get("/api/players/:id", (c) => answerPlayer(players.get(c.req.param("id")) ?? "unknown-player"))
    .post("/api/players/:id/devices", withToken, jsonBody(AttemptSchema), async (c) => {
      const { token, body } = c.var;
      if (!body.ask && !players.withToken(token) && !c.env.mayUpload()) return refuse("too-many-requests");
      return answerPlayer(await signIn.choose(c.req.param("id"), { ...body, token, peer: c.env.peer }));
    })
    .put("/api/player", rateLimited, withToken, jsonBody(DetailsSchema), async (c) => {
      const { token, body } = c.var;
      const name = body.name === undefined ? null : readName(body.name);
      if (name && "refused" in name) return answerPlayer(name);
      const outcome = await players.change(() => {
        const player = players.withToken(token);
        if (player) {
          // The names in a group are the host's to give.
          const named = name && !player.group ? name.text : player.name;
          return [{ ...player, name: named, avatar: body.avatar ?? player.avatar }];
        }
        const fate = fateOf(token, body.id);
        if (fate !== "unknown-player" || (body.id && !name)) return fate;
        return name ? [newPlayer(name.text, body.avatar ?? 0, token)] : "empty-text";
      });
      if (outcome && typeof outcome !== "string") await records.claim(outcome, body);
      return answerPlayer(outcome!);
    })
    .put(
      "/api/player/pin",
      rateLimited,
      withToken,
      jsonBody(v.object({ pin: v.nullable(PinSchema) })),
      async (c) => {
        const { token, body } = c.var;
        const player = players.withToken(token);
        return answerPlayer(player ? await signIn.setPin(player.id, token, body.pin) : "signed-out");
      },
    )
    .post("/api/player/values", withToken, jsonBody(SyncSchema, LIMITS.playerValuesInAll), async (c) => {
      const { token, body } = c.var;
      const player = players.withToken(token);
      if (!player) return answerPlayer(fateOf(token, body.id));
      const exchanged = await playerValues.exchange(player.id, body.values);
      if (body.values.some(({ name, text }) => name === "progress" && text)) {
        for (const data of await playerValues.read(player.id, "progress")) {
          await records.claim(player, data);
        }
      }
      if (Date.now() - (player.seenAt ?? 0) > HOUR) {
        await players.update(player.id, () => ({ seenAt: Date.now() }));
      }
      return json(
        {
          player: publicOf(players.get(player.id) ?? player),
          room: seats.heldFor(player),
          ...exchanged,
        } satisfies Synced,
      );
    })
    .get("/api/rooms/:room/stranded", (c) => {
      const stranded = seats.stranded(c.req.param("room"), c.env.url.host, tokenOf(c) ?? "");
      return json({ seats: stranded.map(({ secret: _, ...seat }) => seat) });
    })
    .post("/api/rooms/:room/stranded/:member", rateLimited, withToken, jsonBody(AttemptSchema), async (c) => {
      const { room, member } = c.req.param();
      const attempt = { ...c.var.body, token: c.var.token, peer: c.env.peer };
      return answerPlayer(await signIn.takeSeat(room, member, c.env.url.host, attempt));
    });
}
