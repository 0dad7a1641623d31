// The rows of the benchmark table, and the statistics and units that go into them.

export type Row = { what: string; measured: string; baseline: string; target: string; met: boolean };

export function percentile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
}

export function median(values: ArrayLike<number>): number {
  return percentile(values, 0.5);
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function duration(milliseconds: number): string {
  return milliseconds < 1 ? `${figure(milliseconds * 1000)} µs` : `${figure(milliseconds)} ms`;
}

/** A row for a time that may be at most so many times its baseline. */
export function ratioRow(what: string, time: number, baseline: number, against: string, most: number): Row {
  return {
    what,
    measured: `${duration(time)} (${figure(time / baseline)}×)`,
    baseline: `${duration(baseline)}, ${against}`,
    target: `at most ${figure(most)}×`,
    met: time / baseline <= most,
  };
}
