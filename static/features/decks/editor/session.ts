// One visit to the editor: it changes the draft, takes in files and photos, and saves.
import { signal } from "@preact/signals";
import { ulid } from "ulid";
import type { FetchedDeck, SavedDeck } from "../../../../game/decks/api.ts";
import { checkDeck } from "../../../../game/decks/check.ts";
import { type Face, photosOf } from "../../../../game/decks/deck.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { pictureType, SIGNATURE_BYTES } from "../../../../game/pictures/picture.ts";
import type { Refusal } from "../../../../game/core/puzzle.ts";
import { explain, type Problem, saveDeck, uploadPhoto } from "../requests.ts";
import { openDeckPhoto } from "../deck_photo.ts";
import type { PictureRefusal } from "../../../ui/canvas/picture_file.ts";
import { t } from "../../../core/language.ts";
import { withAllSheets } from "./all_sheets.ts";
import { type Draft, drafts, startDraft, withList } from "./draft.ts";
import type { Undecoded } from "../../lists/encodings.tsx";
import { type Encoding, openListFile } from "../../lists/list_file.ts";
import { suggestName } from "../names.ts";
import { readDraft, readList } from "./reading.ts";

/** The files that photos were cut from, so that a square can be moved over the whole picture. */
export const originals = new Map<string, Blob>();

/** What it takes to change how a list is read. */
export type Drafting = Pick<EditorSession, "draft" | "change" | "changeUndoably">;

export class EditorSession {
  /** What is being waited for, in words. */
  readonly busy = signal("");
  readonly problems = signal<string[]>([]);
  /** The host's reason for not taking a save, where saving as another deck would get round it. */
  readonly conflict = signal<Problem | null>(null);
  /** The draft before the last step that took something away. */
  readonly undoable = signal<Draft | null>(null);
  readonly undecoded = signal<Undecoded | null>(null);
  readonly #slot: string;
  #fresh: Draft;

  constructor(private readonly deck?: FetchedDeck) {
    this.#slot = deck?.id ?? "new";
    this.#fresh = startDraft(deck);
  }

  get draft(): Draft {
    return drafts.value[this.#slot] ?? this.#fresh;
  }

  get isChanged(): boolean {
    return drafts.value[this.#slot] !== undefined;
  }

  change(changes: Partial<Draft>): void {
    this.undoable.value = null;
    if (!this.busy.value) [this.problems.value, this.undecoded.value] = [[], null];
    drafts.change({ [this.#slot]: { ...this.draft, ...changes } });
  }

  changeUndoably(changes: Partial<Draft>): void {
    const before = this.draft;
    this.change(changes);
    this.undoable.value = before;
  }

  undo(): void {
    if (this.undoable.value) this.change({ file: undefined, ...this.undoable.value });
  }

  startOver(): void {
    this.undoable.value = this.draft;
    this.problems.value = [];
    this.undecoded.value = null;
    this.#discard();
  }

  addCards(cards: Draft["cards"]): void {
    this.change({ cards: [...this.draft.cards, ...cards] });
  }

  /** Photos become cards, and a word list takes the place of the one before. */
  async takeFiles(files: File[], encoding?: Encoding): Promise<void> {
    if (this.busy.value) return;
    this.problems.value = [];
    this.undecoded.value = null;
    let hasList = false;
    for (const [index, file] of files.entries()) {
      this.busy.value = t.openingFile(index + 1, files.length);
      let problem: Problem | null;
      if (await isPicture(file)) problem = await this.#addPhoto(file);
      else if (hasList) problem = "one-list";
      else hasList = !(problem = await this.#openList(file, encoding));
      if (!problem) continue;
      const isFinal = ["too-many-photos", "decks-full", "deck-share-full", "decks-reserved", "no-host"]
        .includes(problem);
      const left = files.length - index;
      this.#report(
        isFinal ? `${explain(problem)} ${t.filesLeftOut(left)}` : t.aboutFile(file.name, explain(problem)),
      );
      if (isFinal) break;
    }
    this.busy.value = "";
  }

  /** Hands the host a photo for one face. Null, with the cause shown, if that fails. */
  async makePhoto(jpeg: Blob, original: Blob): Promise<Face | null> {
    this.problems.value = [];
    this.busy.value = t.openingFile(1, 1);
    const face = await send(jpeg, original);
    this.busy.value = "";
    if ("refused" in face) this.#report(explain(face.refused));
    return "refused" in face ? null : face;
  }

  /** `replace` overrides a newer version, and `separately` makes another deck. The draft stays unless it worked. */
  async save(how?: "replace" | "separately"): Promise<SavedDeck | null> {
    if (this.busy.value) return null;
    if (how === "separately") this.change({ id: ulid(), base: undefined });
    this.conflict.value = null;
    this.problems.value = [];
    const { draft } = this;
    const list = readList(draft);
    if (!list) return this.#report(explain("list-too-long"));
    const { cards, entries } = readDraft(draft, list);
    if (cards.length < 2 && entries.some(({ verdict }) => verdict === "no-back")) {
      return this.#report(t.noBacks);
    }
    const name = draft.name.trim() || suggestName(draft, entries);
    const content = checkDeck({ name, cards, languages: draft.languages ?? undefined });
    if ("refused" in content) return this.#report(explain(content.refused));

    this.busy.value = t.savingDeck;
    const saved = await saveDeck(draft.id, content, how === "replace" ? undefined : draft.base);
    this.busy.value = "";
    if (!("refused" in saved)) {
      // What another tab, or a later visit, has typed in the meantime stays.
      if (this.draft === draft) this.#discard();
      return saved;
    }
    if (!["deck-changed", "not-maker", "no-such-deck"].includes(saved.refused)) {
      return this.#report(`${explain(saved.refused)} ${t.draftIsSafe}`);
    }
    this.conflict.value = saved.refused;
    return null;
  }

  async #openList(file: File, encoding?: Encoding): Promise<Problem | null> {
    if (/\.json$/i.test(file.name)) return "is-deck-file";
    const opened = await openListFile(file, encoding);
    if ("refused" in opened ? opened.refused === "not-utf-8" : encoding) {
      this.undecoded.value = { file, encoding };
    }
    if ("refused" in opened) return opened.refused;
    const { text, sheets } = withAllSheets(opened);
    const changes = withList(text, {
      name: file.name,
      sheets,
      sheet: Math.max(0, sheets.findIndex((sheet) => sheet.text === text)),
    });
    if (this.draft.text.trim()) this.changeUndoably(changes);
    else this.change(changes);
    return null;
  }

  async #addPhoto(file: File): Promise<Problem | null> {
    const held = photosOf(
      this.draft.cards.flatMap(({ front, back }) => [front, back]).flatMap((front) => front ? { front } : []),
    );
    if (held.length >= LIMITS.deckPhotos) return "too-many-photos";
    const face = await send(await openDeckPhoto(file), file);
    if ("refused" in face) return face.refused;
    this.addCards([{ front: face, back: null }]);
    return null;
  }

  #report(problem: string): null {
    this.problems.value = [...this.problems.value, problem];
    return null;
  }

  #discard(): void {
    this.#fresh = startDraft(this.deck);
    drafts.change({ [this.#slot]: undefined });
  }
}

async function send(
  jpeg: Blob | Refusal<PictureRefusal>,
  original: Blob,
): Promise<{ photo: string } | Refusal<Problem>> {
  const sent = "refused" in jpeg ? jpeg : await uploadPhoto(jpeg);
  if ("photo" in sent) originals.set(sent.photo, original);
  return sent;
}

async function isPicture(file: File): Promise<boolean> {
  if (file.type.startsWith("image/")) return true;
  const start = await file.slice(0, SIGNATURE_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
  return pictureType(new Uint8Array(start)) !== null;
}
