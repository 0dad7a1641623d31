// Help, whose cards come with the page's extras.
import { lateComponent } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";

export const Help = lateComponent(EXTRAS, (p) => p.HelpCards);
