// What a phone fetches on its way to the first game, once that is under way, and on a second visit.
import { playPair, tilesLeft } from "../browser/play.ts";
import type { Row } from "./figures.ts";
import { inChromium, PHONE } from "./in_chromium.ts";

const MOST_BYTES = 180_000;
const LOCALES = { "English": "en-GB", "Simplified Chinese": "zh-CN", "Traditional Chinese": "zh-TW" };
/** Milliseconds spent on the start screen, and again after the first pair. All that comes meanwhile counts. */
const LINGER = 4000;

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
const newTraffic = () => ({ bytes: 0, urls: [], files: 0 });

export function measureBytes(): Promise<Row[]> {
  return inChromium(...Object.keys(LOCALES).map((language) => (site) => measureVisits(site, language)));
}

async function measureVisits(site, language: string): Promise<Row[]> {
  const traffic = newTraffic();
  const take = () => {
    const taken = { ...traffic };
    Object.assign(traffic, newTraffic());
    return taken;
  };
  const page = await site.open("", {
    ...PHONE,
    locale: LOCALES[language],
    prepare: (page) => count(page, traffic),
  });
  await page.waitForTimeout(LINGER);
  await page.locator(".purpose .primary").click();
  await playPair(page);
  await page.waitForTimeout(LINGER);
  const first = take();
  const outside = first.urls.filter((url) => !url.startsWith(site.origin)).length;

  while (await tilesLeft(page) > 2) await playPair(page);
  await page.waitForFunction(() => performance.getEntriesByName("solo-fetched").length > 0);
  const later = take();
  const firstGame = {
    what: `Bytes on the wire to the first game, in ${language}`,
    measured: `${kB(first.bytes)}, then ${
      kB(later.bytes)
    } once it is under way; ${outside} requests outside the host`,
    baseline: "",
    target: `at most ${kB(MOST_BYTES)}, none outside`,
    met: first.bytes > 0 && first.bytes <= MOST_BYTES && outside === 0,
  };
  if (language !== "English") return [firstGame];

  await page.goto("about:blank");
  await page.goto(site.origin);
  await page.waitForFunction(() => performance.getEntriesByName("solo-fetched").length > 0);
  const { bytes, files } = take();
  return [{
    what: "A second visit, with the rest of solo play",
    measured: `${kB(bytes)}; files asked for: ${files}`,
    baseline: "",
    target: "the page alone",
    met: files === 1,
  }, firstGame];
}

/** Counts answers with their headers, and the socket's messages. */
async function count(page, traffic): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  devtools.on("Network.requestWillBeSent", ({ request: { url } }) => {
    if (!/^(data|blob):/.test(url)) traffic.urls.push(url);
  });
  // An answer from the browser's cache has no such event.
  devtools.on("Network.responseReceivedExtraInfo", ({ headers }) => headers.etag && traffic.files++);
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => traffic.bytes += encodedDataLength);
  devtools.on(
    "Network.webSocketFrameReceived",
    ({ response }) => traffic.bytes += response.payloadData.length,
  );
}
