// What the host tells every page outside a room: its open rooms, its date, and whether it keeps records.
import { signal } from "@preact/signals";
import type { Info } from "../../../game/host/api.ts";
import { dayOf } from "../../../game/core/day.ts";
import type { RoomSummary } from "../../../game/room/state.ts";
import { IS_COPY, isOnDisk } from "../built_in.ts";
import { ask, pageBase } from "./api.ts";
import { GREETING, HostConnection, isLongOutage } from "./host_connection.ts";
import { sendWaitingLeaves } from "./leave_outbox.ts";
import { syncPlayers } from "./player_sync.ts";
import { sendWaitingRecords } from "./record_outbox.ts";

export type Directory = Info & {
  host: "unknown" | "present" | "gone" | "other-version";
  rooms: RoomSummary[];
  /** Until the host has told its date, `today` is the device's own. */
  hasHostDate: boolean;
};

export const directory = signal<Directory>({
  host: IS_COPY ? "gone" : "unknown",
  rooms: [],
  origin: null,
  isHost: false,
  today: dayOf(new Date()),
  hasHostDate: false,
  keeping: true,
});

const INFO_PATIENCE = 2000;
const ADDRESS_POLL = 3000;
/** The page is on the host's PC, under a name that means nothing to other devices. */
const IS_LOCAL = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

/** The host leaves these out when there is nothing to say. */
const NO_NEWS = { approvals: undefined, movedFrom: undefined };

/** Whether this device may be left at an address that the host no longer has. The host's own PC never is. */
export function isStranded(): boolean {
  return isLongOutage.value && !IS_LOCAL;
}

function changeDirectory(changes: Partial<Directory>): void {
  directory.value = { ...directory.peek(), ...changes };
}

/** Gives up soon if there is an earlier answer to go by. */
export async function refreshInfo(): Promise<Directory> {
  const info = await ask<Info>("info", {}, directory.value.hasHostDate ? INFO_PATIENCE : undefined);
  if (!("refused" in info)) changeDirectory({ ...NO_NEWS, ...info, hasHostDate: true });
  else if (!directory.value.hasHostDate) changeDirectory({ today: dayOf(new Date()) });
  return directory.value;
}

/** The address to give to other devices, which is never this PC's name for itself while it has another. */
export function publicUrl(hash: string, { origin, movedFrom }: Pick<Info, "origin" | "movedFrom">): string {
  if (IS_COPY) return isOnDisk() ? hash : location.href.split("#")[0] + hash;
  return ((IS_LOCAL || `${movedFrom}/` === pageBase()) && origin ? `${origin}/` : pageBase()) + hash;
}

/** Until the returned function is called, the host's browser and a TV follow the host's address and its requests. */
export function followAddress(): () => void {
  const timer = setInterval(async () => {
    if (!IS_LOCAL && !directory.value.isHost && !location.hash.endsWith("/screen")) return;
    const info = await ask<Info>("info");
    const isNews = (key: keyof Info): boolean => (info as Info)[key] !== directory.value[key];
    if (!("refused" in info) && (["origin", "movedFrom", "approvals", "isHost"] as const).some(isNews)) {
      changeDirectory({ ...NO_NEWS, ...info });
    }
  }, ADDRESS_POLL);
  return () => clearInterval(timer);
}

/** Keeps the directory live until the returned function is called. */
export function watchDirectory(): () => void {
  if (IS_COPY) return () => {};
  sendWaitingLeaves();
  const stopFollowing = followAddress();
  let connected = false;
  const connection: HostConnection = new HostConnection({
    greeting: () => ({ t: "browse", ...GREETING }),
    message(message) {
      if (message.t === "rooms") {
        const { rooms, today, keeping } = message;
        if (!connected) refreshInfo();
        if (directory.value.host === "gone") syncPlayers();
        if (!connected || (keeping && !directory.value.keeping)) sendWaitingRecords();
        connected = true;
        changeDirectory({ host: "present", rooms, today, hasHostDate: true, keeping });
      } else if (message.t === "bye" && message.why === "other-version") {
        connection.close();
        changeDirectory({ host: "other-version", rooms: [] });
      }
    },
    down() {
      connected = false;
      if (directory.value.host !== "gone") changeDirectory({ host: "gone", rooms: [] });
    },
  });
  return () => {
    stopFollowing();
    connection.close();
    changeDirectory({ rooms: [] });
  };
}
