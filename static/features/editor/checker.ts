// Asks the worker whether the drawing can be dealt. Drawings that come and go while it is busy are skipped.
import { signal } from "@preact/signals";
import type { Gravity } from "../../../game/link/gravity.ts";
import { explainLayout } from "../../../game/link/special/refusal.ts";
import type { LayoutFault } from "../../../game/link/special/layout.ts";
import { loadText } from "../../core/built_in.ts";
import { frameOf, setupOf } from "./drawing.ts";

type Question = { cells: string; gravity: Gravity };
/** The fault's cells are those of the field. */
export type Verdict = Question & { fault: LayoutFault | null };

/** Until the worker has come, or if it never does, the page checks by itself, once the brush has rested this many milliseconds. */
const REST = 300;

export class Checker {
  readonly verdict = signal<Verdict | null>(null);
  #worker?: Worker;
  #wanted?: Question;
  #asked?: Question;
  #timer?: ReturnType<typeof setTimeout>;
  #isDisposed = false;

  constructor() {
    loadText("checker.js").then((script) => {
      if (this.#isDisposed) return;
      const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      this.#worker = new Worker(url);
      this.#worker.onmessage = ({ data }) => (URL.revokeObjectURL(url), this.#answer(this.#asked!, data));
      this.#worker.onerror = () => this.#doWithout();
      this.#next();
    }).catch(() => this.#doWithout());
  }

  check(question: Question): void {
    this.#wanted = question;
    this.#next();
  }

  dispose(): void {
    this.#isDisposed = true;
    clearTimeout(this.#timer);
    this.#worker?.terminate();
  }

  #next(): void {
    const question = this.#wanted;
    if (!question || this.#asked || this.#isDisposed) return;
    const { layout, gravity } = setupOf({ ...question, kinds: null });
    clearTimeout(this.#timer);
    if (this.#worker) {
      this.#asked = question;
      this.#worker.postMessage({ layout, gravity });
    } else this.#timer = setTimeout(() => this.#answer(question, explainLayout(layout, gravity)), REST);
  }

  #answer(question: Question, fault: LayoutFault | null): void {
    const frame = frameOf(question.cells).flat();
    this.verdict.value = {
      ...question,
      fault: fault && { ...fault, cells: fault.cells.map((i) => frame[i]) },
    };
    this.#asked = undefined;
    if (this.#wanted === question) this.#wanted = undefined;
    this.#next();
  }

  #doWithout(): void {
    this.#worker = undefined;
    this.#asked = undefined;
    this.#next();
  }
}
