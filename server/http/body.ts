// Reads request bodies, and stops reading at their limit.
import type * as v from "valibot";
import { readJson } from "../../game/json.ts";
import { LIMITS } from "../../game/limits.ts";
import { joinBytes } from "../bytes.ts";
import { refuse } from "./answers.ts";

/** The body, or the refusal to answer with. */
export async function readBody(request: Request, most: number): Promise<Uint8Array<ArrayBuffer> | Response> {
  if (Number(request.headers.get("content-length")) > most) return refuse("too-large");
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of request.body ?? []) {
      length += chunk.length;
      if (length > most) return refuse("too-large");
      chunks.push(chunk);
    }
  } catch {
    return refuse("bad-request");
  }
  return joinBytes(chunks);
}

export async function readJsonBody<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema> | Response> {
  const body = await readBody(request, LIMITS.requestBody);
  if (body instanceof Response) return body;
  return readJson(schema, new TextDecoder().decode(body)) ?? refuse("bad-request");
}
