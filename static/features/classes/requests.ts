// Asks the host for the classes of whoever is playing.
import type { ClassesTaught } from "../../../game/players/player.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { askAsPlayer, type Failure } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import { isProved, me } from "../../core/storage/players.ts";
import { useAnswer } from "../../ui/asking.ts";

/** With the function that asks again. The one-file copy has no host, and so no classes. */
export function useClasses(): [ClassesTaught | Failure | undefined, () => void] {
  return useAnswer<ClassesTaught | Failure>(
    () => IS_COPY ? Promise.resolve({ classes: [] }) : askAsPlayer("GET", "classes"),
    [me().token, isProved(me()), me().teaches?.join(), directory.value.isHost],
  );
}
