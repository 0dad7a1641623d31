// The list of decks, with the ways to add another.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../game/core/limits.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { go } from "../../core/navigation/history.ts";
import { ask } from "../../core/net/api.ts";
import { isProved, me } from "../../core/storage/players.ts";
import { TappedNote } from "../players/tapped_note.tsx";
import { explain, importDeck, listDecks } from "./requests.ts";
import { useAnswer, useTask } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/choice.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { DeckGroups } from "./deck_groups.tsx";

export function DecksScreen(): JSX.Element {
  const [everyone, setEveryone] = useState(false);
  const [problem, setProblem] = useState("");
  const [importing, run] = useTask();
  const isShown = useIsShown();
  const input = useRef<HTMLInputElement>(null);
  const [list, reload] = useAnswer(() => listDecks(everyone), [
    everyone,
    language.value,
    me().token,
    isProved(me()),
  ]);

  async function open(file: File): Promise<void> {
    setProblem("");
    const saved = file.size > LIMITS.deckFile ? { refused: "too-large" as const } : await importDeck(file);
    if ("refused" in saved) setProblem(t.aboutFile(file.name, explain(saved.refused)));
    else if (isShown()) go({ to: "deck", id: saved.id });
  }

  const footer = !IS_COPY && (
    <>
      <Button icon="file" disabled={importing} onClick={() => input.current!.click()}>
        {importing ? t.loading : t.importDeck}
      </Button>
      <Button look="primary" icon="plus" onClick={() => go({ to: "deck-editor", id: null })}>
        {t.newDeck}
      </Button>
    </>
  );
  return (
    <Page title={t.decksTitle} wide footer={footer}>
      <input
        type="file"
        accept=".json,application/json"
        hidden
        ref={input}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files!;
          if (file) run(() => open(file));
          currentTarget.value = "";
        }}
      />
      {problem && <p class="problem" role="alert" key={problem} ref={reveal}>{problem}</p>}
      {!list && <p class="empty">{t.loading}</p>}
      {list && "refused" in list && (
        <div class="empty stack">
          <p>{explain(list.refused)}</p>
          <Button onClick={reload}>{t.tryAgain}</Button>
        </div>
      )}
      {list && "decks" in list && (
        <>
          {!IS_COPY && <TappedNote text={t.decksWhenTapped} />}
          {!IS_COPY && !list.decks.some(({ origin }) => origin === "own") && (
            <p class="note">{t.decksIntro}</p>
          )}
          <DeckGroups decks={list.decks} onPick={({ id }) => go({ to: "deck", id })} />
          {list.bytes !== undefined && (
            <details class="card deck-storage">
              <summary>{t.deckStorage(Math.ceil(list.bytes / 2 ** 20), LIMITS.decksInAll / 2 ** 20)}</summary>
              <div class="stack">
                <Switch label={t.showEveryones} on={everyone} onChange={setEveryone} />
                <EraseOld onErased={reload} onProblem={setProblem} />
              </div>
            </details>
          )}
        </>
      )}
    </Page>
  );
}

function reveal(problem: HTMLElement | null): void {
  problem?.scrollIntoView({ block: "nearest" });
}

function EraseOld({ onErased, onProblem }: { onErased(): void; onProblem(text: string): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  async function erase(): Promise<void> {
    setAsking(false);
    const answer = await ask("old-decks", { method: "DELETE" });
    onProblem("refused" in answer ? explain(answer.refused) : "");
    onErased();
  }
  return (
    <>
      <Button icon="bin" onClick={() => setAsking(true)}>{t.eraseOldDecks}</Button>
      {asking && (
        <Confirm
          title={t.eraseOldDecks}
          text={t.eraseOldDecksHelp}
          action={t.eraseOldDecks}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
