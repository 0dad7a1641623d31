// A proxy that refuses a long body is named as the cause.
import { Buffer } from "node:buffer";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";

siteTests("behind a proxy's limit", {
  async "a deck file that the proxy refuses"(site) {
    const page = await site.open("#/decks");
    const refusal = { status: 413, contentType: "text/html", body: "<h1>413 Request Entity Too Large</h1>" };
    await page.route("**/api/deck-files", (route) => route.fulfill(refusal));
    await page.locator("input[type=file]")
      .setInputFiles({ name: "big.deck.json", mimeType: "application/json", buffer: Buffer.from("{}") });
    await sees(page, "too large for the proxy");
  },
});
