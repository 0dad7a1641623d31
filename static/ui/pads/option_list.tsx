// The options of a select as buttons in a dialog, since a gamepad can't work the browser's own list.
import { render } from "preact";
import { Dialog } from "../dialog.tsx";

export function listOptions(select: HTMLSelectElement): void {
  const holder = document.body.appendChild(document.createElement("div"));
  // The screen under the list may change, as when a round starts.
  const watcher = new MutationObserver(() => select.isConnected || close());
  watcher.observe(document.body, { childList: true, subtree: true });

  function close(): void {
    watcher.disconnect();
    render(null, holder);
    holder.remove();
  }
  function pick(option: HTMLOptionElement): void {
    close();
    if (option.selected || !select.contains(option)) return;
    option.selected = true;
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  }

  render(
    <Dialog title={labelOf(select)} onClose={close}>
      {[...select.options].filter(({ hidden }) => !hidden).map((option) => (
        <button
          key={option.index}
          type="button"
          class={option.selected ? "button jade" : "button plain"}
          aria-current={option.selected || undefined}
          disabled={option.disabled}
          onClick={() => pick(option)}
        >
          <bdi>{option.text}</bdi>
        </button>
      ))}
    </Dialog>,
    holder,
  );
  holder.querySelector<HTMLElement>("[aria-current]")?.focus();
}

function labelOf(select: HTMLSelectElement): string {
  const words = [...select.labels[0]?.childNodes ?? []].filter((node) => !node.contains(select));
  return select.getAttribute("aria-label") ?? words.map(({ textContent }) => textContent).join("");
}
