// Praise for a combo. It stands on the caption's line under the board, so it never covers a tile.

const SHOWN_FOR = 1100;

/** A new call replaces the last. It isn't spoken, since each match is announced already. */
export function callOut(board: HTMLElement, text: string): void {
  const frame = board.closest(".play, .zone");
  frame?.querySelector(".call-out")?.remove();
  const call = Object.assign(document.createElement("p"), { className: "call-out", textContent: text });
  call.setAttribute("aria-hidden", "true");
  frame?.append(call);
  setTimeout(() => call.remove(), SHOWN_FOR);
}
