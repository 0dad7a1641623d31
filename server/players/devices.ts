// The rules by which a player's devices come and go. Each function gives the changed player, and stores nothing.
import { SERVER_LIMITS } from "../limits.ts";
import { newPin } from "./pins.ts";
import {
  countSecrets,
  type Device,
  hashOfToken,
  isProved,
  type StoredPlayer,
  tappedSecret,
} from "./stored_player.ts";

const DAY = 86_400_000;
/** A tapped device that has been away for so long gives its place to a newcomer. */
const STALE_AFTER = 30 * DAY;

/** Whether this token can come in by a tap, with no device signed out that is proved or still in use. */
export function hasRoomForTap({ devices }: StoredPlayer, token: string, now: number): boolean {
  if (devices.some((device) => device.token === token)) return true;
  return devices.length < SERVER_LIMITS.playerDevices ||
    devices.some(({ proved, seenAt }) => !proved && now - seenAt > STALE_AFTER);
}

/**
 * Signs the device in, and makes what it had as a guest the player's. A device that was proved stays so. At the
 * limit, the tapped device that was seen longest ago makes room, or else the proved one.
 */
export function withDevice(player: StoredPlayer, device: Device): StoredPlayer {
  const { token } = device;
  const proved = device.proved || isProved(player, token);
  const others = player.devices.filter((other) => other.token !== token);
  const isFull = others.length === player.devices.length && others.length >= SERVER_LIMITS.playerDevices;
  const [weakest] = [...others].sort((a, b) => Number(a.proved) - Number(b.proved) || a.seenAt - b.seenAt);
  const secret = proved ? token : tappedSecret(player, token);
  const takesSecret = !player.secrets.includes(secret) &&
    (!proved || countSecrets(player) < SERVER_LIMITS.playerSecrets);
  return signOut({
    ...player,
    ...takesSecret && { secrets: [...player.secrets, secret] },
    ...takesSecret && !proved && { taps: (player.taps ?? 0) + 1 },
    devices: [...others, { ...device, proved }],
    signedOut: player.signedOut.filter((hash) => hash !== hashOfToken(token)),
  }, (other) => isFull && other === weakest);
}

export function signOut(player: StoredPlayer, goes: (device: Device) => boolean): StoredPlayer {
  const hashes = player.devices.filter(goes).map(({ token }) => hashOfToken(token));
  return {
    ...player,
    devices: player.devices.filter((device) => !goes(device)),
    signedOut: [...new Set([...player.signedOut, ...hashes])].slice(-SERVER_LIMITS.playerSecrets),
  };
}

/** A new PIN signs out every device but the one that set it. Null removes the PIN, and signs nobody out. */
export function withPin(player: StoredPlayer, digits: string | null, setter?: string): StoredPlayer {
  const pinVersion = player.pinVersion + 1;
  if (digits === null) return player.pin ? { ...player, pin: null, pinVersion } : player;
  return signOut({ ...player, pin: newPin(digits), pinVersion }, ({ token }) => token !== setter);
}

/** Notes that the device is still in use. Gives the player itself if that was noted within a day. */
export function withDeviceSeen(player: StoredPlayer, token: string, now: number): StoredPlayer {
  const due = player.devices.find((device) => device.token === token && Math.abs(now - device.seenAt) > DAY);
  if (!due) return player;
  return { ...player, devices: player.devices.map((one) => one === due ? { ...one, seenAt: now } : one) };
}
