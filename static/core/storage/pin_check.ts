// What a browser keeps of the PIN that was last typed on it, to check the next one while the host is out of reach.
import { mixSeed } from "../../../game/core/random.ts";
import { lockEnd, pinLock, type PlayerRefused } from "../../../game/players/player.ts";
import { changeLocal, type LocalPlayer } from "./players.ts";

export const PIN_LENGTH = 4;

type PinCheck = NonNullable<LocalPlayer["pin"]>;

export function pinCheck({ token }: LocalPlayer, digits: string): PinCheck {
  return { check: mixSeed(token, digits), misses: 0, lockedUntil: 0 };
}

/** Null if the digits are right. Wrong ones lock the PIN as they do on the host. */
export function tryPin(player: LocalPlayer, pin: PinCheck, digits: string): PlayerRefused | null {
  const now = Date.now();
  const lockedUntil = lockEnd(pin, now);
  if (lockedUntil > now) {
    changeLocal(player.slot, { pin: { ...pin, lockedUntil } });
    return { refused: "pin-locked", wait: lockedUntil - now };
  }
  const misses = pinCheck(player, digits).check === pin.check ? 0 : pin.misses + 1;
  const wait = pinLock(misses);
  changeLocal(player.slot, { pin: { ...pin, misses, lockedUntil: wait && now + wait } });
  if (misses === 0) return null;
  return wait > 0 ? { refused: "pin-locked", wait } : { refused: "wrong-pin" };
}

/** The digits themselves, for a host that has lost them. There are few enough to try them all. */
export function recallPin(player: LocalPlayer): string | undefined {
  for (let number = 0; player.pin && number < 10 ** PIN_LENGTH; number++) {
    const digits = String(number).padStart(PIN_LENGTH, "0");
    if (pinCheck(player, digits).check === player.pin.check) return digits;
  }
}
