// The parts of the page that are fetched when a special tile is first shown.
export { CannotDeal } from "./cannot_deal.tsx";
export { SpecialHelp } from "./help.tsx";
export { LayoutChoice } from "./layout_choice.tsx";
export { LayoutField } from "./layout_field.tsx";
export { SpecialView } from "./special_view.ts";
export { Tips } from "./tips.tsx";
