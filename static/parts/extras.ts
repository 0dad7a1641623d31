// What solo play and rooms both need beyond the first game: the other boards, the set-up fields, Help, and menus by gamepad.
import "../main.tsx";
import "./extras_words.ts";

export { brawlViewFor } from "../features/brawl/brawl_view.ts";
export { BrawlHelp } from "../features/brawl/help.tsx";
export { HitFeed, HitNote } from "../features/brawl/hits.tsx";
export { Tray } from "../features/brawl/tray.tsx";
export { CardView, fetchPictures } from "../features/decks/board/card_view.ts";
export { DeckField } from "../features/decks/board/deck_field.tsx";
export { HelpCards } from "../features/play/help_cards.tsx";
export { ApprovalsDialog, SeatChoices } from "../features/players/taking_over.tsx";
export * as MODE_LOOKS from "../mode_list.ts";
export { LinkHelp } from "../puzzles/link/help.tsx";
export { LinkSetupFields } from "../puzzles/link/setup_fields.tsx";
export { ShortestWay } from "../puzzles/slide/shortest_way.tsx";
export { SlideView } from "../puzzles/slide/slide_view.ts";
export { CannotDeal } from "../puzzles/special/cannot_deal.tsx";
export { SpecialHelp } from "../puzzles/special/help.tsx";
export { LayoutChoice, LayoutField } from "../puzzles/special/setup_fields.tsx";
export { SpecialView } from "../puzzles/special/special_view.ts";
export { Tips } from "../puzzles/special/tips.tsx";
export { keepFocus, workMenus } from "../ui/pads/menus.ts";
export { QrCode } from "../ui/qr_code.tsx";
