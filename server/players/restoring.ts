// Carries PINs and sign-outs over a restore, so that an older backup lets nobody back in.
import { signOut, withDevice } from "./devices.ts";
import type { Database } from "../db/database.ts";
import { PlayerStore } from "./store.ts";
import type { StoredPlayer } from "./stored_player.ts";

/** Changes the players in the backup by what the `present` ones know better. */
export async function keepLocks(
  present: PlayerStore,
  backup: Pick<Database, "scan" | "write">,
): Promise<void> {
  const restored = new PlayerStore(backup);
  await restored.recover();
  await restored.change(() =>
    restored.list().flatMap((old) => {
      const now = present.get(old.id);
      if (!now || !isSamePlayer(now, old) || now.pinVersion < old.pinVersion) return [];
      const isFree = (token: string): boolean =>
        (restored.withToken(token) ?? restored.signedOutOf(token) ?? old) === old;
      // Under one PIN, a device that only the backup knows may simply be newer than the present data.
      const isNewer = now.pinVersion > old.pinVersion;
      const locked = signOut(
        { ...old, pin: now.pin, pinVersion: now.pinVersion, signedOut: [...old.signedOut, ...now.signedOut] },
        ({ token }) => isNewer || present.signedOutOf(token) === now,
      );
      return [now.devices.filter(({ token }) => isFree(token)).reduce(withDevice, locked)];
    })
  );
}

/** A player whom a device made again has the same id, but only that device's word for everything else. */
function isSamePlayer(a: StoredPlayer, b: StoredPlayer): boolean {
  return a.id === b.id && a.secrets[0] === b.secrets[0] && a.remadeAt === b.remadeAt;
}
