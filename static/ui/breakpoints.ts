// The media conditions that stylesheets and scripts share. A stylesheet writes one as `@media (--compact)`.
// Where one component alone stops fitting, its own stylesheet gives that size.

export const BREAKPOINTS = {
  /** A phone, either way up. It is a list, so a script can't join it to another condition with `and`. */
  compact: "(max-width: 699px), (max-height: 499px)",
  /** Everything that is not compact. */
  roomy: "(min-width: 700px) and (min-height: 500px)",
  /** A phone on its side. */
  sideways: "(max-height: 499px) and (orientation: landscape)",
  /** Room for one column only. */
  narrow: "(max-width: 599px)",
  /** A phone at 200% zoom, either way up. It is a list too. */
  zoomed: "(max-width: 279px), (max-height: 239px)",
  /** Room for two full columns. */
  wide: "(min-width: 900px)",
  /** Room to spare both ways, as on a tablet or a monitor. */
  large: "(min-width: 700px) and (min-height: 700px)",
  /** The player has not asked for less motion. */
  motion: "(prefers-reduced-motion: no-preference)",
} as const;
