// A bucket sort for the search, which sorts all tiles before each move and would otherwise spend most of its time on that.

/** The items by falling `values[item]`. Equal ones keep their order. It is quick if the values are well spread. */
export function highestFirst(items: number[], values: Float64Array): number[] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const item of items) {
    lowest = Math.min(lowest, values[item]);
    highest = Math.max(highest, values[item]);
  }
  const scale = highest > lowest ? items.length / (highest - lowest) : 0;
  const bucketOf = (item: number): number => ((highest - values[item]) * scale) | 0;
  const ends: number[] = new Array(items.length + 2).fill(0);
  for (const item of items) ends[bucketOf(item) + 1]++;
  for (let bucket = 1; bucket < ends.length; bucket++) ends[bucket] += ends[bucket - 1];

  const sorted = items.slice();
  for (const item of items) sorted[ends[bucketOf(item)]++] = item;
  for (let next = 1; next < sorted.length; next++) {
    const item = sorted[next];
    let place = next;
    for (; place > 0 && values[sorted[place - 1]] < values[item]; place--) sorted[place] = sorted[place - 1];
    sorted[place] = item;
  }
  return sorted;
}
