// Which gamepad or half of the keyboard holds which zone, and which zone a newcomer gets.
import type { Pad } from "../../../ui/pads/poller.ts";

export const HALVES = ["left", "right"] as const;
export type Half = typeof HALVES[number];
export type Device = ({ is: "pad" } & Pad) | { is: "keys"; half: Half };
/** A pad that `isLost` was unplugged. Whichever pad has its slot next may be another, so it has to press A. */
export type Holding = { zone: number; device: Device; isLost?: boolean };
/** `token` tells who stands at the zone. */
export type Standing = { zone: number; token: string };

export function isSameDevice(a: Device, b: Device): boolean {
  return a.is === "pad"
    ? b.is === "pad" && a.index === b.index && a.model === b.model
    : b.is === "keys" && a.half === b.half;
}

export function zoneOf(holdings: Holding[], device: Device): number | undefined {
  return holdings.find((holding) => !holding.isLost && isSameDevice(holding.device, device))?.zone;
}

/**
 * A pad gets its own zone back, then one whose pad was unplugged, then a free one. Keys prefer a free one. A pad that
 * has not shown itself since a reload may only be asleep, so its zone goes last.
 */
export function zoneFor(
  holdings: Holding[],
  zones: number[],
  device: Device,
  isThere: (device: Device) => boolean,
): number | undefined {
  const own = holdings.find((holding) => isSameDevice(holding.device, device))?.zone;
  const lost = holdings.find(({ isLost }) => isLost)?.zone;
  const free = zones.find((zone) => !holdings.some((holding) => holding.zone === zone));
  const asleep = holdings.find((holding) => !isThere(holding.device))?.zone;
  return own ?? (device.is === "pad" ? lost ?? free : free ?? lost) ?? asleep;
}

/** Gives a zone to a device, or with null to none. If the device held another zone, the two zones swap. */
export function hold(holdings: Holding[], zone: number, device: Device | null): Holding[] {
  const former = holdings.find((holding) => holding.zone === zone);
  const other = holdings.find((holding) =>
    device && holding !== former && isSameDevice(holding.device, device)
  );
  return [
    ...holdings.filter((holding) => holding !== former && holding !== other),
    ...device ? [{ zone, device }] : [],
    ...former && other ? [{ ...former, zone: other.zone }] : [],
  ].sort((a, b) => a.zone - b.zone);
}

/** A device goes along with a player who moves to another zone, and otherwise stays with its zone while that lasts. */
export function follow(holdings: Holding[], before: Standing[], after: Standing[]): Holding[] {
  const movedTo = ({ zone }: Holding): number | undefined => {
    const token = before.find((standing) => standing.zone === zone)?.token;
    return after.find((standing) => standing.token === token)?.zone;
  };
  const taken = holdings.map(movedTo);
  return holdings.flatMap((holding, index) => {
    const stays = after.some(({ zone }) => zone === holding.zone) && !taken.includes(holding.zone);
    const zone = taken[index] ?? (stays ? holding.zone : undefined);
    return zone === undefined ? [] : [{ ...holding, zone }];
  }).sort((a, b) => a.zone - b.zone);
}
