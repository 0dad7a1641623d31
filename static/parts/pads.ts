// Watches for gamepads, and fetches the code that works menus with them once one is there.
import { IS_COPY } from "../core/built_in.ts";
import { directory } from "../core/net/directory.ts";
import { EXTRAS } from "../part_list.ts";
import { listenToPads, lookForPads } from "../ui/pads/poller.ts";

export function watchForPads(): void {
  async function fetchMenus(): Promise<void> {
    // A browser remembers a module that failed, so none is asked for while the host is away.
    if (!EXTRAS.loaded && (IS_COPY || directory.peek().host !== "gone")) await EXTRAS.load();
  }
  addEventListener("gamepadconnected", () => (lookForPads(), fetchMenus()));
  addEventListener("padpress", () => fetchMenus().then(() => EXTRAS.loaded?.keepFocus()));
  listenToPads(({ control, wakes }) => (wakes || EXTRAS.loaded?.workMenus(control), true));
}
