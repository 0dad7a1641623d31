// One tab's hold on a saved game. The tab that opened the game last has it, and the others can no longer write it.
import { batch, computed, signal } from "@preact/signals";
import type { Save } from "../../../game/solo/saves.ts";
import { newSecret } from "./identity.ts";
import { dropSave, findSave, putSave, saves } from "./saves.ts";

export class SaveSlot {
  readonly #holder = newSecret();
  readonly #state = signal<"empty" | "filled" | "closed">("empty");
  readonly #isTaken = computed(() =>
    this.#state.value === "filled" && findSave(this.id, this.playerSlot())?.holder !== this.#holder
  );

  /** `playerSlot` says among whose saves it is. */
  constructor(private readonly id: string, private readonly playerSlot: () => string) {}

  /** Whether another tab has opened the game since, and perhaps finished it. */
  get isTaken(): boolean {
    return this.#isTaken.value;
  }

  put(save: Save): void {
    this.#write("filled", () => putSave({ ...save, holder: this.#holder }, this.playerSlot()));
  }

  /** Deletes the save for good: a later `put` does nothing. */
  close(): void {
    this.#write("closed", () => findSave(this.id, this.playerSlot()) && dropSave(this.id, this.playerSlot()));
  }

  #write(next: "filled" | "closed", change: () => void): void {
    saves.of(this.playerSlot()).refresh();
    if (this.isTaken || this.#state.value === "closed") return;
    batch(() => {
      change();
      this.#state.value = next;
    });
  }
}
