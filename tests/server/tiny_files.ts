// A stand-in for the client's files, which would take seconds to build.
import { gzipSync } from "node:zlib";

export const PAGE = "<!doctype html><title>连连看</title>";

function clientFile(type, etag, text) {
  return { type, etag, gzipped: new Uint8Array(gzipSync(text)) };
}

export const TINY_FILES = {
  build: "test-build",
  byPath: {
    "/index.html": clientFile("text/html; charset=utf-8", "page", PAGE),
    "/app.js": clientFile("text/javascript; charset=utf-8", "script", "play();".repeat(100)),
    "/lianliankan.html": clientFile("text/html; charset=utf-8", "copy", PAGE),
  },
};
