// A test whose server has some of its limits set low enough to reach.
import { SERVER_LIMITS } from "../../server/limits.ts";
import { serverTest } from "./harness.ts";

export function limitedTest(name, limits, body) {
  serverTest(name, async (server) => {
    const usual = { ...SERVER_LIMITS };
    Object.assign(SERVER_LIMITS, limits);
    try {
      await server.restart();
      await body(server);
    } finally {
      Object.assign(SERVER_LIMITS, usual);
    }
  });
}
