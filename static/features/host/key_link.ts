// Takes the key that a link has brought, if the host says that it is the right one.
import { useEffect, useState } from "preact/hooks";
import type { Info } from "../../../game/host/api.ts";
import { HOST_KEY_HEADER, isHostKey } from "../../../game/host/key.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { ask } from "../../core/net/api.ts";
import { refreshInfo } from "../../core/net/directory.ts";
import { hostKey, keyFromLink } from "../../core/storage/host_key.ts";

const RETRY_INTERVAL = 1500;

/** An old bookmark, or a link that someone made up, must not cost this browser the key that it has. */
export function useKeyFromLink(): "checking" | "wrong" | null {
  const offered = keyFromLink.value;
  const [wasWrong, setWasWrong] = useState(false);
  useEffect(() => {
    if (offered === null) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function check(key: string): Promise<void> {
      const info = isHostKey(key) && !IS_COPY
        ? await ask<Info>("info", { headers: { [HOST_KEY_HEADER]: key } })
        : { isHost: false };
      if (keyFromLink.peek() !== key) return;
      if ("refused" in info) return void (timer = setTimeout(() => check(key), RETRY_INTERVAL));
      if (info.isHost) keepKey(key);
      setWasWrong(!info.isHost);
      keyFromLink.value = null;
    }
    check(offered);
    return () => clearTimeout(timer);
  }, [offered]);
  return offered !== null ? "checking" : wasWrong ? "wrong" : null;
}

/** Null makes this browser forget the key. */
export function keepKey(key: string | null): void {
  hostKey.set(key);
  refreshInfo();
}
