// Checks layouts off the main thread, so that painting never waits for a hard one.
import { checkLayout } from "../../../game/link/special/check.ts";

self.onmessage = ({ data: { layout, gravity } }: MessageEvent) =>
  self.postMessage(checkLayout(layout, gravity));
