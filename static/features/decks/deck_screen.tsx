// One deck: its tiles and cards, its link, and all that can be done with it.
import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ulid } from "ulid";
import type { FetchedDeck } from "../../../game/decks/api.ts";
import { type Card, formatDeckRef, type Listen, SIDES } from "../../../game/decks/deck.ts";
import { DECK_FILE_ENDING } from "../../../game/decks/file.ts";
import { choiceOf, unitsNamed, unitsOf } from "../../../game/decks/units.ts";
import { levelSetup } from "../../../game/link/levels.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go, replaceWith } from "../../core/navigation/history.ts";
import { formatRoute, type Route } from "../../core/navigation/routes.ts";
import { type DeckFailure, deleteDeck, explain, saveDeck } from "./requests.ts";
import { deckName } from "./known_decks.ts";
import { directory, publicUrl } from "../../core/net/directory.ts";
import { useTask } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { QrCode } from "../../ui/qr_code.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { ListenField } from "./listening/fields.tsx";
import { carriedListen, carriedUnits, saveHomework } from "./practice/homework.ts";
import { FaceContent } from "./face_picture.tsx";
import { shorten } from "./names.ts";
import { usePages } from "./pager.tsx";
import { TilePreview } from "./tile_preview.tsx";
import { keepUnits, lastUnits } from "./units/left_off.ts";
import { withUnits } from "./units/link.ts";
import { UnitTicks } from "./units/ticks.tsx";
import { WithDeck } from "./with_deck.tsx";
import { unisolated } from "../../core/direction.ts";
import { t } from "../../core/language.ts";

export function DeckScreen({ id }: { id: string }): JSX.Element {
  return <WithDeck id={id} show={(deck) => <DeckPage deck={deck} />} />;
}

function DeckPage({ deck }: { deck: FetchedDeck }): JSX.Element {
  const { id, cards } = deck;
  const [listen, setListen] = useState(carriedListen(deck));
  const heard = listen ? { listen } : {};
  const [wanted, setWanted] = useState(() => carriedUnits(id) ?? lastUnits(id));
  const units = useMemo(() => unitsNamed(unitsOf(cards), wanted), [deck, wanted]);
  const ticked = units.map(({ name }) => name);
  const choice = choiceOf(deck, ticked);
  const chosen = useMemo(
    () => units.length > 0 ? units.flatMap((unit) => unit.cards.map((i) => cards[i])) : cards,
    [units],
  );
  function start(route: Route): void {
    keepUnits(id, ticked);
    go(route);
  }
  const footer = (
    <>
      <Button
        look="primary"
        icon="play"
        onClick={() => start({ to: "deal", setup: { ...levelSetup(1), ...choice, ...heard } })}
      >
        {t.play}
      </Button>
      {!IS_COPY && (
        <Button
          look="jade"
          icon="people"
          onClick={() => start({ to: "room", id: null, ...choice })}
        >
          {t.playTogether}
        </Button>
      )}
    </>
  );
  return (
    <Page title={deckName(deck)} wide footer={footer}>
      <div class="deck-page">
        <div class="stack">
          <UnitTicks cards={cards} ticked={ticked} onChange={setWanted} />
          <TilePreview cards={chosen} />
          <ListenField languages={deck.languages} listen={listen} onPick={setListen} />
          <Button
            icon="hand"
            detail={t.whiteboardHelp}
            onClick={() => start({ to: "whiteboard", ...choice, ...heard })}
          >
            {t.whiteboard}
          </Button>
          {(!IS_COPY || deck.canChange) && <Actions deck={deck} ticked={ticked} start={start} {...heard} />}
        </div>
        <CardList cards={chosen} />
      </div>
    </Page>
  );
}

type ActionsProps = { deck: FetchedDeck; ticked: string[]; listen?: Listen; start(route: Route): void };

function Actions({ deck, ticked, listen, start }: ActionsProps): JSX.Element {
  const { id, cards, languages, canChange } = deck;
  const [dialog, setDialog] = useState<"share" | "delete" | null>(null);
  const [problem, setProblem] = useState("");
  const [packing, run] = useTask();
  const isShown = useIsShown();
  // One id for the visit, so that a double tap makes one copy.
  const [copyId] = useState(() => ulid());
  const name = deckName(deck);
  const deal = formatRoute({ to: "deal", setup: { ...levelSetup(1), deck: id, ...listen && { listen } } });
  const hash = listen || ticked.length > 0 ? withUnits(deal, ticked) : formatRoute({ to: "deck", id });
  const close = (): void => setDialog(null);

  async function act(request: Promise<object | DeckFailure>, done: string, leave: () => void): Promise<void> {
    close();
    const answer = await request;
    if ("refused" in answer) return setProblem(explain(answer.refused));
    toast(done);
    if (isShown()) leave();
  }
  function copy(): void {
    const content = { name: unisolated(t.copyName(shorten(name, t.copyName("").length))), cards, languages };
    act(saveDeck(copyId, content), t.deckCopied, () => replaceWith({ to: "deck", id: copyId }));
  }
  function startClass(): void {
    const { deck: ref, cards } = choiceOf(deck, ticked);
    start({ to: "room", id: null, series: { kind: "class", cards, listen }, deck: ref });
  }
  async function pack(): Promise<void> {
    setProblem(await saveHomework(deck, ticked, listen) ? "" : explain("no-host"));
  }
  function remove(): void {
    act(
      deleteDeck(id),
      t.deckDeleted,
      () => replaceWith({ to: "decks" }),
    );
  }

  const deleteButton = <Button icon="bin" onClick={() => setDialog("delete")}>{t.deleteDeck}</Button>;
  const question = dialog === "delete" && (
    <Confirm title={name} text={t.deleteDeckHelp} action={t.deleteDeck} onConfirm={remove} onClose={close} />
  );
  if (IS_COPY) return <>{deleteButton}{question}</>;
  return (
    <>
      <section class="card deck-link">
        <QrCode url={publicUrl(hash, directory.value)} />
        <div class="stack">
          <p>{t.deckLinkHelp}</p>
          <Button icon="share" onClick={() => setDialog("share")}>{t.share}</Button>
        </div>
      </section>
      <Button icon="screen" onClick={startClass}>
        {t.startClassWithDeck}
      </Button>
      {problem && <p class="problem" role="alert">{problem}</p>}
      <div class="button-grid">
        {canChange && (
          <Button icon="edit" onClick={() => go({ to: "deck-editor", id })}>{t.editThisDeck}</Button>
        )}
        <Button icon="copy" onClick={copy}>{t.copyDeck}</Button>
        <a
          class="button plain"
          href={`api/deck-files/${formatDeckRef(deck)}`}
          download={name + DECK_FILE_ENDING}
        >
          <Icon name="file" />
          <span>{t.saveDeckFile}</span>
        </a>
        {canChange && deleteButton}
      </div>
      <Button
        icon="download"
        detail={packing ? t.loading : ticked.length > 0 ? t.homeworkOfUnits : t.homeworkHelp}
        disabled={packing}
        onClick={() => run(pack)}
      >
        {t.takeAway}
      </Button>
      {dialog === "share" && <ShareDialog title={name} hash={hash} onClose={close} />}
      {question}
    </>
  );
}

function CardList({ cards }: { cards: Card[] }): JSX.Element {
  const { shown, pager } = usePages(cards);
  const sides = cards.some(({ back }) => back) ? SIDES : null;
  return (
    <section class="card stack card-list">
      <h2>{t.cardsN(cards.length)}</h2>
      {pager}
      <ul class={sides ? "two-sided" : "one-sided"}>
        {shown.map((card, index) => (
          <Fragment key={index}>
            {card.unit !== shown[index - 1]?.unit && (
              <li class="unit-heading">{card.unit && <h3 dir="auto">{card.unit}</h3>}</li>
            )}
            <li>
              {(sides ?? ["front" as const]).map((side) => (
                <FaceContent key={side} face={card[side] ?? card.front} />
              ))}
            </li>
          </Fragment>
        ))}
      </ul>
    </section>
  );
}
