// The parts of the page that are fetched when a picture puzzle is first shown.
export { ShortestWay } from "./shortest_way.tsx";
export { SlideView } from "./slide_view.ts";
