// The limits, for the screens of a series.
export { LIMITS } from "../../limits.ts";
