// The host's key, in a browser that has been given it. It belongs to the browser and to none of its players.
import * as v from "valibot";
import { isHostKey } from "../../../game/host/key.ts";
import { Stored } from "./stored.ts";

export const hostKey = new Stored("host-key", v.nullable(v.pipe(v.string(), v.check(isHostKey))), null);
