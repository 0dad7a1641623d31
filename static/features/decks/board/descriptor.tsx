// Adds decks to Lianliankan's parts of the page. What draws a card is fetched only when a deck is played.
import { sourceOf } from "../../../../game/link/source.ts";
import { lateView } from "../../../board/late_view.ts";
import { deckName } from "../known_decks.ts";
import { Switch } from "../../../ui/choice.tsx";
import { LateParts } from "../../../ui/on_demand.tsx";
import { boardName, type LinkDescriptor } from "../../../puzzles/link/descriptor.ts";
import { nameOfDeck } from "./deck_names.ts";
import { hasVoiceFor, hasVoices, readsAloud } from "./speech.ts";
import { t } from "../../../core/language.ts";

const cards = new LateParts(() => import("./card_view.ts"));
const DeckField = new LateParts(() => import("./deck_field.tsx")).component(({ DeckField }) => DeckField);

export function withDecks(plain: LinkDescriptor): LinkDescriptor {
  const { board, setups, preferences } = plain;
  return {
    ...plain,
    Help: () => (
      <>
        <plain.Help />
        <p>{t.cardsRule}</p>
      </>
    ),

    board: {
      ...board,
      View: lateView(
        ({ round }) =>
          sourceOf(round.spec.setup).is === "hand"
            ? cards.loaded?.CardView ?? cards.need().then((loaded) => loaded?.CardView ?? null)
            : board.View,
        () => t.partMissing,
      ),
      async download(setup, what) {
        const source = sourceOf(setup);
        if (source.is !== "deck" && source.is !== "hand") return board.download(setup, what);
        const shown = source.is === "hand" && what === "all" ? source.hand.cards : [];
        return await (await cards.load())?.fetchPictures(shown) ?? false;
      },
      useAids(game) {
        const aids = board.useAids(game);
        const source = sourceOf(game.round.spec.setup);
        if (source.is !== "hand" || !hasVoiceFor(source.hand.languages)) return aids;
        const pressed = readsAloud.value;
        const run = (): void => readsAloud.set(!pressed);
        return {
          ...aids,
          tools: [...aids.tools, { icon: "speaker", label: t.readAloudTool, key: "a", pressed, run }],
        };
      },
    },

    setups: {
      ...setups,
      describe(setup) {
        const source = sourceOf(setup);
        if (source.is === "hand") return boardName([deckName(source.hand)], setup);
        return source.is === "deck" ? boardName([nameOfDeck(source.deck)], setup) : setups.describe(setup);
      },
      // Only a room chooses its deck here. A player who is alone practises one from its own page.
      Fields: (props) => (
        <>
          {props.shared !== undefined && <DeckField {...props} />}
          <setups.Fields {...props} />
          {sourceOf(props.setup).is === "deck" && !props.shared && props.setup.gravity !== "none" && (
            <p class="note">{t.cardsMayTurn}</p>
          )}
        </>
      ),
    },

    preferences: {
      ...preferences,
      Fields: () => (
        <>
          <preferences.Fields />
          {hasVoices() && (
            <Switch
              label={t.readAloud}
              on={readsAloud.value}
              onChange={(on) => readsAloud.set(on)}
            />
          )}
        </>
      ),
    },
  };
}
