// Adds decks to Lianliankan's parts of the page. What draws a card comes with the extras.
import { readTerms } from "../../../../game/core/terms.ts";
import { sourceOf } from "../../../../game/link/source.ts";
import { deckName } from "../known_decks.ts";
import { Switch } from "../../../ui/choice.tsx";
import { lateComponent } from "../../../ui/on_demand.tsx";
import { EXTRAS } from "../../../part_list.ts";
import { boardName, type LinkDescriptor } from "../../../puzzles/link/descriptor.ts";
import { nameOfDeck } from "./deck_names.ts";
import { isReadAloud, offersVoice, readsAloud, switchAloud } from "./speech.ts";
import { hasVoice } from "../../../core/speech.ts";
import { t } from "../../../core/language.ts";

const DeckField = lateComponent(EXTRAS, (p) => p.DeckField);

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
      viewFor: (game) =>
        sourceOf(game.round.spec.setup).is === "hand" ? EXTRAS.exports.CardView : board.viewFor(game),
      async download(setup) {
        const source = sourceOf(setup);
        if (source.is !== "deck" && source.is !== "hand") return board.download(setup);
        const shown = source.is === "hand" ? source.hand.cards : [];
        return await (await EXTRAS.load())?.fetchPictures(shown) ?? false;
      },
      useAids(game) {
        const usual = board.useAids(game);
        const { setup, terms } = game.round.spec;
        const source = sourceOf(setup);
        // A saved practice may have a bomb in its terms, which its log needs.
        const isPractice = source.is === "hand" && readTerms(terms).players === "alone";
        const aids = { ...usual, tools: usual.tools.filter(({ icon }) => !isPractice || icon !== "bomb") };
        if (source.is !== "hand" || !offersVoice(source.hand.languages)) return aids;
        const pressed = isReadAloud(source.hand.languages);
        const run = (): void => switchAloud(source.hand.languages);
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
          {hasVoice() && (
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
