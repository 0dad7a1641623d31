// Adds decks to Lianliankan's parts of the page. What draws a card is fetched only when a deck is played.
import { lateView } from "../../../board/late_view.ts";
import { deckName } from "../known_decks.ts";
import { Switch } from "../../../ui/choice.tsx";
import { LateParts } from "../../../ui/on_demand.tsx";
import { boardName } from "../../../puzzles/link/board_name.ts";
import { linkDescriptor as plain } from "../../../puzzles/link/descriptor.ts";
import { nameOfDeck } from "./deck_names.ts";
import { hasVoiceFor, hasVoices, readsAloud } from "./speech.ts";
import { t } from "../../../core/language.ts";

const cards = new LateParts(() => import("./card_view.ts"));
const DeckField = new LateParts(() => import("./deck_field.tsx")).component(({ DeckField }) => DeckField);

export const linkDescriptor: typeof plain = {
  ...plain,
  View: lateView(
    ({ round }) =>
      round.spec.setup.hand
        ? cards.loaded?.CardView ?? cards.need().then((loaded) => loaded?.CardView ?? null)
        : plain.View,
    () => t.partMissing,
  ),
  download: async ({ deck, hand }) =>
    !deck || Boolean(await (await cards.load())?.fetchPictures(hand?.cards ?? [])),

  describeSetup(setup) {
    const { deck, hand } = setup;
    if (!deck) return plain.describeSetup(setup);
    return boardName([hand ? deckName(hand) : nameOfDeck(deck)], setup);
  },
  Help: () => (
    <>
      <plain.Help />
      <p>{t.cardsRule}</p>
    </>
  ),
  Preferences: () => (
    <>
      {plain.Preferences && <plain.Preferences />}
      {hasVoices() && (
        <Switch
          label={t.readAloud}
          on={readsAloud.value}
          onChange={(on) => readsAloud.set(on)}
        />
      )}
    </>
  ),
  // Alone, a deck is practised from its own page.
  SetupFields: (props) => (
    <>
      {props.shared !== undefined && <DeckField {...props} />}
      <plain.SetupFields {...props} />
      {props.setup.deck && !props.shared && props.setup.gravity !== "none" && (
        <p class="note">{t.cardsMayTurn}</p>
      )}
    </>
  ),

  useAids(game) {
    const aids = plain.useAids(game);
    const { hand } = game.round.spec.setup;
    if (!hand || !hasVoiceFor(hand.languages)) return aids;
    const pressed = readsAloud.value;
    const run = (): void => readsAloud.set(!pressed);
    return {
      ...aids,
      tools: [...aids.tools, { icon: "speaker", label: t.readAloudTool, key: "a", pressed, run }],
    };
  },
};
