// Keeps a crowd's moves from redrawing the whole screen: sixty players make dozens a second.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Presence } from "../room/presence.ts";

/** How often places, figures and bars follow the moves. Boards and runners follow each by themselves. */
const PULSE = 500;

/** The presence, renewed at once by any news but moves, and by those once a pulse. */
export function useSteady(first: Presence): Presence {
  const [steady, setSteady] = useState(first);
  const { session } = first;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shownRoom = first.room;
    function renew(): void {
      clearTimeout(timer);
      timer = undefined;
      const latest = session.presence.peek();
      if (!latest) return;
      shownRoom = latest.room;
      setSteady(latest);
    }
    const stop = session.news.subscribe(({ applied }) => {
      const isUrgent = session.replica.room !== shownRoom ||
        applied.some(({ event }) => event.is !== "played");
      if (isUrgent) renew();
      else timer ??= setTimeout(renew, PULSE);
    });
    renew();
    return () => (stop(), clearTimeout(timer));
  }, [session]);
  return steady;
}
