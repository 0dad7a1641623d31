// Speaks a tapped tile: at once on a player's own screen, and in turn where several zones share one voice.
import { type Outlet, PAGE_OUTLET } from "../../../board/outlet.ts";
import { Herald } from "../../../core/herald.ts";
import { t } from "../../../core/language.ts";
import { hasVoice, isSpeaking, say, type Saying } from "../../../core/speech.ts";

const herald = new Herald({ say, isSpeaking });

export function sayTapped(saying: Saying, outlet: Outlet): void {
  if (!hasVoice(saying.language)) return;
  if (outlet === PAGE_OUTLET) return say([saying]);
  // A word that has to wait for a neighbour's is announced in its zone when it comes.
  herald.addFor(outlet, [saying], isSpeaking() ? () => outlet.toast(t.listenNow, "gold") : undefined);
}
