// The routes for decks, their photos, and the files in which they travel.
import type { Context, MiddlewareHandler } from "hono";
import * as v from "valibot";
import type { DeckApiRefusal } from "../../game/decks/api.ts";
import { checkingDeck } from "../../game/decks/check.ts";
import { photosOf, summarise } from "../../game/decks/deck.ts";
import { CountSchema, UlidSchema } from "../../game/core/json.ts";
import { SubsetSchema } from "../../game/decks/hand.ts";
import { unitsIn } from "../../game/decks/units.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { Refusal } from "../../game/core/puzzle.ts";
import type { Services } from "../services.ts";
import { inTurns } from "../timers.ts";
import { exportDeckFile, importDeckFile } from "./files.ts";
import { isDeckPhoto } from "./photo_store.ts";
import { type Caller, makersOf } from "./heads.ts";
import type { Saved } from "./store.ts";
import { JPEG, json, revalidated } from "../http/answers.ts";
import { tokenOf } from "../players/bearer.ts";
import { bytesBody, jsonBody } from "../http/body.ts";
import { refuse } from "./refusals.ts";
import { type Env, hostOnly, rateLimited, Routes } from "../http/router.ts";

/** `checkingDeck` looks at the rest, and says what is wrong with it. */
const BodySchema = v.looseObject({ base: v.optional(CountSchema) });

type Asked = { req: Pick<Context["req"], "header" | "query">; env: Env["Bindings"] };

const STRANGER: Caller = { makers: [], isHost: false };

export function deckRoutes({ database, stores: { decks, players, series } }: Services): Routes {
  const callerOf = (c: Asked): Caller => ({
    makers: makersOf(players.ownersOf(tokenOf(c))),
    isHost: c.env.isHost(),
    isTeacher: players.isTeacher(tokenOf(c)),
    peer: c.env.peer,
  });
  /** These two refuse before a body is read. */
  const withRoom: MiddlewareHandler<Env> = async (c, next) => {
    const refusal = await decks.whyNoRoom(callerOf(c));
    return refusal ? refuse(refusal) : await next();
  };
  const makerOnly: MiddlewareHandler<Env, "/:id"> = async (c, next) =>
    decks.isAnothers(c.req.param("id"), callerOf(c)) ? refuse("not-maker") : await next();
  const deckBody = jsonBody(BodySchema, SERVER_LIMITS.deckBody);
  const answer = (saved: Saved | Refusal<DeckApiRefusal | "too-large">, status: number): Response =>
    "refused" in saved ? refuse(saved) : json({ ...saved, kept: database.health.isOnDisk }, status);

  /** Whether `?series` names a kept report that the caller may open, and that shows the photo. */
  async function isInReport(photo: string, c: Asked): Promise<boolean> {
    const reader = { secrets: players.ownersOf(tokenOf(c)), isHost: c.env.isHost() };
    const summary = series.find(c.req.query("series") ?? "", reader);
    const record = summary && await series.read(summary.id);
    return record?.rounds.some(({ cards }) => photosOf(cards).includes(photo)) ?? false;
  }

  return new Routes()
    .get("/api/decks", (c) => {
      if (!c.env.isHost()) return json({ decks: decks.list(callerOf(c)) });
      return json({ decks: decks.list(callerOf(c), c.env.url.searchParams.has("all")), bytes: decks.bytes });
    })
    .post("/api/decks", rateLimited, withRoom, deckBody, async (c) => {
      const content = await inTurns(checkingDeck(c.var.body));
      return answer("refused" in content ? content : await decks.save(content, callerOf(c)), 201);
    })
    .get("/api/decks/:ref", async (c) => {
      const [ref, caller] = [c.req.param("ref"), callerOf(c)];
      const [deck, wantsSummary] = [await decks.get(ref), c.env.url.searchParams.has("summary")];
      if (deck && decks.mayRead(ref, caller)) {
        const subset = c.req.query("cards");
        if (subset && !v.is(SubsetSchema, subset)) return refuse("bad-request");
        const isDeleted = !decks.mayRead(ref, STRANGER);
        return json(
          wantsSummary
            ? {
              ...summarise(deck),
              ...isDeleted && { isDeleted },
              ...subset && { units: unitsIn(deck, subset) ?? [] },
            }
            : { ...deck, canChange: decks.mayChange(deck.id, caller) },
        );
      }
      const isNamed = deck && wantsSummary && decks.mayPlay(ref, c.req.query("room"));
      return isNamed ? json({ name: deck.name }) : refuse("no-such-deck");
    })
    .put("/api/decks/:id", rateLimited, makerOnly, deckBody, async (c) => {
      const id = c.req.param("id");
      if (!v.is(UlidSchema, id)) return refuse(await decks.get(id) ? "not-maker" : "no-such-deck");
      const content = await inTurns(checkingDeck(c.var.body));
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
      const added = await decks.addPhoto(c.var.body, callerOf(c));
      return "refused" in added ? refuse(added) : json(added, 201);
    })
    .get("/api/deck-photos/:id", async (c) => {
      const id = c.req.param("id");
      const isOpen = decks.maySeePhoto(id, STRANGER);
      const maySee = isOpen || decks.maySeePhoto(id, callerOf(c), c.req.query("room")) ||
        await isInReport(id, c);
      const bytes = maySee && await decks.photos.get(id);
      if (!bytes) return refuse("not-found");
      const headers = {
        ...JPEG,
        "cache-control": isOpen ? "private, max-age=31536000, immutable" : "no-store",
      };
      return revalidated(c.req.raw, `"${id}"`, headers, () => bytes);
    })
    .get("/api/deck-files/:ref", rateLimited, async (c) => {
      const ref = c.req.param("ref");
      const content = decks.mayRead(ref, callerOf(c)) && await decks.get(ref);
      if (!content) return refuse("no-such-deck");
      const file = exportDeckFile(decks, content);
      return file ? new Response(file, { headers: json(null).headers }) : refuse("missing-photo");
    })
    .post(
      "/api/deck-files",
      rateLimited,
      withRoom,
      bytesBody(LIMITS.deckFile),
      async (c) => answer(await importDeckFile(decks, c.var.body, callerOf(c)), 201),
    );
}
