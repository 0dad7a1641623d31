// `deno run -A tests/release/record_conversations.ts CHECKOUT` records the conversations from the release's server.
import { importRelease } from "../game/pins/checkout.ts";
import { CONVERSATIONS } from "./conversations.ts";
import { withOldClients } from "./old_client.ts";
import { protocolOf, RECORDINGS } from "./recordings.ts";

const { startTestServer, FakeTimers } = await importRelease("tests/server/harness.ts");
const anything = { read: (message) => JSON.parse(JSON.stringify(message)) };

/** Leaves out the heartbeats and repeated snapshots that show nothing new, which are most of the bytes. */
function thin(transcript) {
  const describe = (lines) => Object.values(protocolOf(lines)).map((side) => side.describe()).join();
  const kept = [];
  const welcomed = new Set();
  for (const line of transcript) {
    const { t } = line.sent ?? line.heard;
    const routine = ["beat", "pong", "sync"].includes(t) || (t === "welcome" && welcomed.has(line.who));
    if (t === "welcome") welcomed.add(line.who);
    if (!routine || describe([...kept, line]) !== describe(kept)) kept.push(line);
  }
  return kept;
}

Deno.mkdirSync(RECORDINGS, { recursive: true });
for (const [name, converse] of Object.entries(CONVERSATIONS)) {
  const server = await startTestServer({ timers: new FakeTimers() });
  try {
    const transcript = await withOldClients(server, converse, { sent: anything, heard: anything });
    const text = thin(transcript).map((line) => `${JSON.stringify(line)}\n`).join("");
    // A released fixture is never made again.
    Deno.writeTextFileSync(new URL(`${name}.jsonl`, RECORDINGS), text, { createNew: true });
  } finally {
    await server.stop();
  }
}
