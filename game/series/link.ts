// What a link can ask of a new series. The first game reads links, so this does without the rules of rooms and modes.
import * as v from "valibot";
import { between } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { DeckRefSchema } from "../decks/deck.ts";
import { SubsetSchema } from "../decks/hand.ts";
import { LinkSetupSchema } from "../link/levels.ts";
import { KINDS } from "./series.ts";

export const RoundsSchema = between(1, LIMITS.seriesRounds);
export const TeamsSchema = v.union([v.literal(0), between(2, LIMITS.teams)]);

/**
 * Cards to practise, in a form that suits a link. Each deck has `DECK:7.2.5:2-5.7`: its missed cards, the most missed
 * first, and the subset that a small board is filled from. Commas divide the decks.
 */
export const MissedCardsSchema = v.pipe(
  v.string(),
  v.maxLength(LIMITS.subsetLength),
  v.check((text) =>
    text.split(",").length <= LIMITS.seriesRounds && text.split(",").every((part) => {
      const [deck, missed, cards] = part.split(":");
      return v.is(DeckRefSchema, deck) && /^\d{1,5}(\.\d{1,5})*$/.test(missed) && v.is(SubsetSchema, cards);
    })
  ),
);

export const SeriesLinkSchema = v.object({
  kind: v.picklist(KINDS),
  rounds: v.optional(RoundsSchema),
  teams: v.optional(TeamsSchema),
  practice: v.optional(MissedCardsSchema),
  game: v.partial(v.pick(LinkSetupSchema, ["level", "deck", "cards", "listen"])),
});
