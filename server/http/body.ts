// Middleware that reads a request's body for its route, or refuses it.
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type * as v from "valibot";
import { readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { refuse } from "./answers.ts";
import type { Env } from "./router.ts";

type Bytes = Uint8Array<ArrayBuffer>;
type WithBody<Body> = Env & { Variables: { body: Body } };

/** Puts the bytes in `c.var.body`. */
export function bytesBody(maxSize: number): MiddlewareHandler<WithBody<Bytes>> {
  return parsedBody(maxSize, (bytes) => bytes);
}

/** Puts the schema's output in `c.var.body`. The body is read as JSON whatever its content type says. */
export function jsonBody<Schema extends v.GenericSchema>(
  schema: Schema,
  maxSize: number = LIMITS.requestBody,
): MiddlewareHandler<WithBody<v.InferOutput<Schema>>> {
  return parsedBody(maxSize, (bytes) => readJson(schema, new TextDecoder().decode(bytes)));
}

function parsedBody<Body>(
  maxSize: number,
  parse: (bytes: Bytes) => Body | null,
): MiddlewareHandler<WithBody<Body>> {
  const limit = bodyLimit({ maxSize, onError: () => refuse("too-large") });
  async function read(c: Context): Promise<Bytes | Response> {
    // Hono copies a chunked request, and Deno prints a warning when the signal of one of its own is copied.
    const { url, method, headers, body } = c.req.raw;
    if (headers.has("transfer-encoding")) c.req.raw = new Request(url, { method, headers, body });
    try {
      return await limit(c, () => Promise.resolve()) ?? new Uint8Array(await c.req.arrayBuffer());
    } catch {
      // The client broke off, which is no error of the server's.
      return refuse("bad-request");
    }
  }
  return async (c, next) => {
    const bytes = await read(c);
    if (bytes instanceof Response) return bytes;
    const body = parse(bytes);
    if (body === null) return refuse("bad-request");
    c.set("body", body);
    await next();
  };
}
