// Middleware that reads a request's body for its route, or refuses it.
import type { MiddlewareHandler } from "hono";
import type * as v from "valibot";
import { readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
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
  maxSize: number = SERVER_LIMITS.requestBody,
): MiddlewareHandler<WithBody<v.InferOutput<Schema>>> {
  return parsedBody(maxSize, (bytes) => readJson(schema, new TextDecoder().decode(bytes), LIMITS.sentValues));
}

function parsedBody<Body>(
  maxSize: number,
  parse: (bytes: Bytes) => Body | null,
): MiddlewareHandler<WithBody<Body>> {
  return async (c, next) => {
    const refusal = await c.env.arrivals.receive(c.req.raw, c.env.sender(), maxSize, async (bytes) => {
      const body = parse(bytes);
      if (body === null) return "bad-request" as const;
      c.set("body", body);
      await next();
    });
    if (refusal) return refuse(refusal);
  };
}
