// The routes for decks, their photos, and the files in which they travel.
import { Buffer } from "node:buffer";
import type { Context } from "hono";
import * as v from "valibot";
import type { DeckApiRefusal } from "../../game/decks/api.ts";
import { checkDeck } from "../../game/decks/check.ts";
import { photosOf, summarise } from "../../game/decks/deck.ts";
import { formatDeckFile, parseDeckFile } from "../../game/decks/file.ts";
import { CountSchema, UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import type { Refusal } from "../../game/core/puzzle.ts";
import type { Services } from "../services.ts";
import { sha256 } from "../sha256.ts";
import { isDeckPhoto } from "./photo_store.ts";
import type { Caller, Saved } from "./store.ts";
import { JPEG, json, revalidated } from "../http/answers.ts";
import { secretOf } from "../players/bearer.ts";
import { bytesBody, jsonBody } from "../http/body.ts";
import { refuse } from "./refusals.ts";
import { type Env, hostOnly, rateLimited, Routes } from "../http/router.ts";

/** `checkDeck` looks at the rest, and says what is wrong with it. */
const BodySchema = v.looseObject({ base: v.optional(CountSchema) });

export function deckRoutes({ database, stores: { decks, players } }: Services): Routes {
  const callerOf = (c: { req: Pick<Context["req"], "header">; env: Env["Bindings"] }): Caller => ({
    secret: secretOf(c, players),
    isHost: c.env.isHost(),
  });
  const deckBody = jsonBody(BodySchema, LIMITS.deckBody);
  const answer = (saved: Saved | Refusal<DeckApiRefusal>, status: number): Response =>
    "refused" in saved ? refuse(saved) : json({ ...saved, kept: database.health.isOnDisk }, status);

  return new Routes()
    .get("/api/decks", (c) => {
      if (!c.env.isHost()) return json({ decks: decks.list(callerOf(c)) });
      return json({ decks: decks.list(callerOf(c), c.env.url.searchParams.has("all")), bytes: decks.bytes });
    })
    .post("/api/decks", rateLimited, deckBody, async (c) => {
      const content = checkDeck(c.var.body);
      return answer("refused" in content ? content : await decks.save(content, callerOf(c)), 201);
    })
    .get("/api/decks/:ref", async (c) => {
      const deck = await decks.get(c.req.param("ref"));
      if (deck && c.env.url.searchParams.has("summary")) return json(summarise(deck));
      return deck
        ? json({ ...deck, canChange: decks.mayChange(deck.id, callerOf(c)) })
        : refuse("no-such-deck");
    })
    .put("/api/decks/:id", rateLimited, deckBody, async (c) => {
      const id = c.req.param("id");
      if (!v.is(UlidSchema, id)) return refuse(await decks.get(id) ? "not-maker" : "no-such-deck");
      const content = checkDeck(c.var.body);
      return answer(
        "refused" in content ? content : await decks.save(content, callerOf(c), id, c.var.body.base),
        200,
      );
    })
    .delete("/api/decks/:id", async (c) => {
      const refusal = await decks.remove(c.req.param("id"), callerOf(c));
      return refusal ? refuse(refusal) : json({ removed: c.req.param("id") });
    })
    .delete(
      "/api/old-decks",
      hostOnly,
      async () => await decks.eraseOld() ? json({ bytes: decks.bytes }) : refuse("deck-not-kept"),
    )
    .post("/api/deck-photos", rateLimited, bytesBody(LIMITS.deckPhoto), async (c) => {
      if (!isDeckPhoto(c.var.body)) return refuse("bad-photo");
      const added = await decks.addPhoto(c.var.body);
      return "refused" in added ? refuse(added) : json(added, 201);
    })
    .get("/api/deck-photos/:id", async (c) => {
      const bytes = await decks.photos.get(c.req.param("id"));
      if (!bytes) return refuse("not-found");
      const headers = {
        ...JPEG,
        "cache-control": "private, max-age=31536000, immutable",
      };
      return revalidated(c.req.raw, `"${c.req.param("id")}"`, headers, () => bytes);
    })
    .get("/api/deck-files/:ref", rateLimited, async (c) => {
      const content = await decks.get(c.req.param("ref"));
      if (!content) return refuse("no-such-deck");
      const photos: Record<string, string> = {};
      for (const id of photosOf(content.cards)) {
        const bytes = await decks.photos.get(id);
        if (!bytes) return refuse("missing-photo");
        photos[id] = Buffer.from(bytes).toString("base64");
      }
      return new Response(formatDeckFile({ content, photos }), { headers: json(null).headers });
    })
    .post("/api/deck-files", rateLimited, bytesBody(LIMITS.deckFile), async (c) => {
      const file = parseDeckFile(new TextDecoder().decode(c.var.body));
      if ("refused" in file) return refuse(file);
      const photos = Object.entries(file.photos).map(([id, text]) => ({
        id,
        bytes: Buffer.from(text, "base64"),
      }));
      if (!photos.every(({ id, bytes }) => isDeckPhoto(bytes) && sha256(bytes) === id)) {
        return refuse("bad-photo");
      }
      for (const { bytes } of photos) {
        const added = await decks.addPhoto(new Uint8Array(bytes));
        if ("refused" in added) return refuse(added);
      }
      return answer(await decks.save(file.content, callerOf(c)), 201);
    });
}
