// Help, which is fetched when it is first shown.
import { lateComponent } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";

export const Help = lateComponent(EXTRAS, (p) => p.HelpCards);
