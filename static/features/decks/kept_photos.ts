// Fetches the photos of a deleted deck, which the host gives only to those who show a right to them.
import { signal } from "@preact/signals";
import { IS_COPY } from "../../core/built_in.ts";
import { parseRoute } from "../../core/navigation/routes.ts";
import { bearing, request } from "../../core/net/api.ts";

const urls = new Map<string, string>();
/** Rises each time that the host refuses a photo. */
export const photoRefusals = signal(0);

/** Names the room or the kept report that is on the screen, which may still hold a deleted deck's cards. */
export function holderQuery(): string {
  const route = parseRoute(location.hash);
  if ((route.to === "room" || route.to === "here" || route.to === "whiteboard") && route.id) {
    return `room=${route.id}`;
  }
  return route.to === "results" && route.id ? `series=${route.id}` : "";
}

/** For a photo whose plain address has failed, since an image's request can carry no token. Null if this fails too. */
export async function keptPhotoUrl(photo: string): Promise<string | null> {
  if (IS_COPY || urls.has(photo)) return urls.get(photo) ?? null;
  try {
    const headers = bearing();
    const response = await request(`deck-photos/${photo}?${holderQuery()}`, { headers });
    if (response.ok) urls.set(photo, URL.createObjectURL(await response.blob()));
    else if (response.status === 404) photoRefusals.value++;
  } catch {
    // The host is out of reach. Whoever needs the photo asks again.
  }
  return urls.get(photo) ?? null;
}
