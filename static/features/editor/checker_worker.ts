// Checks layouts off the main thread, so that painting never waits for a hard one.
import { explainLayout } from "../../../game/link/special/refusal.ts";

self.onmessage = ({ data: { layout, gravity } }: MessageEvent) =>
  self.postMessage(explainLayout(layout, gravity));
