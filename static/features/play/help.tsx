// Help, which is fetched when it is first shown.
import { LateParts } from "../../ui/on_demand.tsx";

export const Help = new LateParts(() => import("./help_cards.tsx")).component(({ HelpCards }) => HelpCards);
