// What a phone fetches on its way to the first game, and on a second visit.
import { button, playPair } from "../browser/play.ts";
import type { Row } from "./figures.ts";
import { inChromium, PHONE } from "./in_chromium.ts";

const MOST_BYTES = 125_000;

export function measureBytes(): Promise<Row[]> {
  return inChromium(measureVisits);
}

async function measureVisits(site): Promise<Row[]> {
  let visit = { bytes: 0, urls: [], statuses: [] };
  const page = await site.open("", {
    ...PHONE,
    async prepare(page) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      const urls = new Map();
      devtools.on("Network.requestWillBeSent", ({ requestId, request: { url } }) => {
        if (!/^(data|blob):/.test(url)) visit.urls.push(urls.set(requestId, url).get(requestId));
      });
      devtools.on("Network.responseReceivedExtraInfo", ({ statusCode, headers }) => {
        if (headers.etag) visit.statuses.push(statusCode);
      });
      devtools.on("Network.loadingFinished", ({ encodedDataLength }) => visit.bytes += encodedDataLength);
      devtools.on(
        "Network.webSocketFrameReceived",
        ({ response }) => visit.bytes += response.payloadData.length,
      );
    },
  });
  await button(page, "Solo").click();
  await playPair(page);
  await page.waitForLoadState("networkidle");
  const first = { ...visit };
  await page.waitForFunction(() => performance.getEntriesByName("solo-fetched").length > 0);
  const later = visit.bytes - first.bytes;
  const outside = first.urls.filter((url) => !url.startsWith(site.origin)).length;

  visit = { bytes: 0, urls: [], statuses: [] };
  await page.goto("about:blank");
  await page.goto(site.origin, { waitUntil: "networkidle" });
  const fetched = visit.statuses.filter((status) => status !== 304).length;
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  return [{
    what: "Bytes on the wire to the first game",
    measured: `${kB(first.bytes)}, then ${kB(later)} when idle; ${outside} requests outside the host`,
    baseline: "",
    target: `at most ${kB(MOST_BYTES)}, none outside`,
    met: first.bytes > 0 && first.bytes <= MOST_BYTES && outside === 0,
  }, {
    what: "A second visit",
    measured: `${kB(visit.bytes)}; ${visit.statuses.length - fetched} files revalidated, ${fetched} fetched`,
    baseline: "",
    target: "only revalidates",
    met: visit.statuses.length > 0 && fetched === 0,
  }];
}
