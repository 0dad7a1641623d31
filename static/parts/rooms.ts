// All that a player needs in a room of any kind. A whole class may be fetching it at once.
import "./extras.ts";

export { AnyRoom } from "../room_feature_list.tsx";
