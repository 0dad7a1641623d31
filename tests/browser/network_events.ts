// Spares a page Playwright's reports of its requests until a test asks for them.
// They are four in five of Chromium's messages, since even a tile's face is a request, and a tenth of a test's cost.

const EVENTS = ["request", "response", "requestfinished", "requestfailed", "websocket"];

/** The reports begin once the page is routed, taken offline or listened to. Earlier requests stay unknown. */
export async function deferNetworkEvents(page) {
  // Playwright has no option for this, and only its own session can end its own reports.
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await session.send("Network.disable");
  let beginning;
  const begin = () => beginning ??= session._sendMayFail("Network.enable");

  page.on("newListener", (event) => EVENTS.includes(event) && begin());
  for (
    const [owner, method] of [[page, "route"], [page.context(), "route"], [page.context(), "setOffline"]]
  ) {
    const call = owner[method].bind(owner);
    owner[method] = (...given) => begin().then(() => call(...given));
  }
}
