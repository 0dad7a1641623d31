// The routes by which a device makes, chooses, follows and syncs a player.
import type { MiddlewareHandler } from "hono";
import * as v from "valibot";
import { SecretSchema, UlidSchema } from "../../game/core/json.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { type Synced, SyncSchema } from "../../game/players/copies.ts";
import { type DeviceNews, type HeldPlayer, PinSchema } from "../../game/players/player.ts";
import type { Services } from "../services.ts";
import { applyDetails, DetailsSchema, fateOf } from "./details.ts";
import { withDeviceSeen } from "./devices.ts";
import { mergeGuest } from "./merging.ts";
import { isEnrolled } from "./places.ts";
import { isProved, markOf, type StoredPlayer } from "./stored_player.ts";
import { hooksOf } from "../stores.ts";
import { json, refuse } from "../http/answers.ts";
import { shownTo, tokenOf } from "./bearer.ts";
import { jsonBody } from "../http/body.ts";
import { answerPlayer, ownOf } from "./answers.ts";
import { CheckingBudget } from "../http/rate_limits.ts";
import { type Env, rateLimited, Routes } from "../http/router.ts";

const HOUR = 3_600_000;

const AttemptSchema = v.object({
  pin: v.optional(PinSchema),
  ask: v.optional(v.boolean()),
  room: v.optional(UlidSchema),
});
const PinChangeSchema = v.object({
  pin: v.nullable(PinSchema),
  old: v.optional(PinSchema),
  ask: v.optional(v.boolean()),
});
const HeldSchema = v.object({
  players: v.pipe(
    v.array(v.object({ token: SecretSchema, id: v.nullish(UlidSchema) })),
    v.maxLength(SERVER_LIMITS.playersHeld),
  ),
});

/** Puts the caller's token in `c.var.token`. */
const withToken: MiddlewareHandler<Env & { Variables: { token: string } }> = async (c, next) => {
  const token = tokenOf(c);
  if (!v.is(SecretSchema, token)) return refuse("bad-request");
  c.set("token", token);
  await next();
};

export function playerRoutes({ stores, seats, signIn, departures }: Services): Routes {
  const { players, playerValues, records } = stores;
  const merging = new CheckingBudget();

  /** Why a token can't act as a player. To these routes a device that was never seen is signed out too. */
  function refuseToken(token: string, id?: string): Response {
    const fate = fateOf(players, token, id);
    return answerPlayer(fate === "unknown-device" ? "signed-out" : fate);
  }

  /** A tapped device keeps its place for as long as it stays in touch. */
  async function noteSeen(tokens: string[]): Promise<void> {
    const noted = (): StoredPlayer[] => {
      const changed = new Map<string, StoredPlayer>();
      for (const token of tokens) {
        const player = players.withToken(token);
        const seen = player && withDeviceSeen(changed.get(player.id) ?? player, token, Date.now());
        if (seen && seen !== player) changed.set(seen.id, seen);
      }
      return [...changed.values()];
    };
    if (noted().length > 0) await players.change(noted);
  }

  return new Routes()
    .post("/api/device", jsonBody(HeldSchema), async (c) => {
      const held = c.var.body.players;
      await noteSeen(held.map(({ token }) => token));
      const news = held.map(({ token, id }): HeldPlayer => {
        const own = players.withToken(token);
        if (own) return ownOf(own, token);
        const refused = fateOf(players, token, id ?? undefined);
        if (refused === "player-deleted" || refused === "unknown-player") return { refused };
        return { refused, player: shownTo(c, players, players.signedOutOf(token) ?? players.get(id!)!) };
      });
      return json({ now: Date.now(), players: news } satisfies DeviceNews);
    })
    .post("/api/players/:id/devices", withToken, jsonBody(AttemptSchema), async (c) => {
      const { token, body } = c.var;
      if (!body.ask && !players.withToken(token) && !c.env.mayUpload()) return refuse("too-many-requests");
      return answerPlayer(
        await signIn.choose(c.req.param("id"), { ...body, token, peer: c.env.peer }),
        token,
      );
    })
    .put("/api/player", rateLimited, withToken, jsonBody(DetailsSchema), async (c) => {
      const { token, body } = c.var;
      const outcome = await players.change(() => {
        const player = applyDetails(players, token, body);
        if (typeof player === "string") return player;
        return [
          players.get(player.id) || c.env.isHost() ? player : { ...player, madeFrom: markOf(c.env.peer) },
        ];
      });
      if (outcome && typeof outcome !== "string") await records.claim(outcome, body);
      return answerPlayer(outcome!, token);
    })
    .put("/api/player/pin", rateLimited, withToken, jsonBody(PinChangeSchema), async (c) => {
      const { token, body: { pin, old, ask } } = c.var;
      return answerPlayer(await signIn.setPin(pin, { token, peer: c.env.peer, pin: old, ask }), token);
    })
    .post(
      "/api/player/guest",
      rateLimited,
      withToken,
      jsonBody(v.object({ token: SecretSchema })),
      async (c) => {
        const { token, body } = c.var;
        if (!players.withToken(token)) return refuseToken(token);
        const merged = await mergeGuest(players, token, body.token);
        await departures.finish();
        return answerPlayer(merged, token);
      },
    )
    .post(
      "/api/player/values",
      withToken,
      jsonBody(SyncSchema, SERVER_LIMITS.playerValuesInAll),
      async (c) => {
        const { token, body } = c.var;
        const player = players.withToken(token);
        if (!player) return refuseToken(token, body.id);
        const proved = isProved(player, token);
        const address = c.env.isHost() || (proved && isEnrolled(player)) ? null : markOf(c.env.peer);
        const { arrived, isOverdrawn, ...exchanged } = await playerValues.exchange(player.id, body.values, {
          proved,
          address,
          spend: (work) => merging.spend(c.env.sender(), work),
        });
        for (const store of hooksOf(stores)) await store.noteValues?.(player, arrived);
        if (isOverdrawn) return refuse("too-many-requests");
        if (Math.abs(Date.now() - (player.seenAt ?? 0)) > HOUR) {
          await players.update(player.id, () => ({ seenAt: Date.now() }));
        }
        await noteSeen([token]);
        return json(
          {
            ...ownOf(players.get(player.id) ?? player, token),
            room: seats.heldFor(player),
            ...exchanged,
          } satisfies Synced,
        );
      },
    )
    .get("/api/rooms/:room/stranded", (c) => {
      const stranded = seats.stranded(c.req.param("room"), c.env.url.host, tokenOf(c) ?? "");
      return json({ seats: stranded.map(({ secret: _, ...seat }) => seat) });
    })
    .post("/api/rooms/:room/stranded/:member", rateLimited, withToken, jsonBody(AttemptSchema), async (c) => {
      const { room, member } = c.req.param();
      const attempt = { ...c.var.body, token: c.var.token, peer: c.env.peer };
      return answerPlayer(await signIn.takeSeat(room, member, c.env.url.host, attempt), attempt.token);
    });
}
