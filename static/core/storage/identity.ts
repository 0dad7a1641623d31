// The secrets of this browser, which are also those of its first player, and of its tabs.
import * as v from "valibot";
import { SecretSchema } from "../../../game/core/json.ts";
import { Stored } from "./stored.ts";

export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

const stored = new Stored(
  "identity",
  v.nullable(v.object({ token: SecretSchema, device: SecretSchema })),
  null,
);
if (!stored.value) stored.set({ token: newSecret(), device: newSecret() });

export const identity = stored.value!;

/** A tab's own secrets: one if it plays as another person than the browser's other tabs, one if it is a TV. */
export const tabTokens = new Stored(
  "tab-tokens",
  v.object({ player: v.optional(SecretSchema), screen: v.optional(SecretSchema) }),
  {},
  "sessionStorage",
);
