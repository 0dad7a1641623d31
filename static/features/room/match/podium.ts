// Who stands on which step of a podium.

export const PODIUM = 3;

/** Best first. Up to three have a step each. Of more, all who share a place share its step. */
export function stepsOf<Row extends { place: number }>(rows: Row[]): Row[][] {
  const placed = rows.filter(({ place }) => place <= PODIUM);
  if (placed.length <= PODIUM) return placed.map((row) => [row]);
  return [...new Set(placed.map(({ place }) => place))].map((step) =>
    placed.filter(({ place }) => place === step)
  );
}
