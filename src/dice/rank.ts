/** The value that sorting would put at `rank`, found in linear time by quickselect. Reorders `values`. */
export function valueAtRank(values: number[], rank: number): number {
  const at = (index: number): number => values[index] as number;
  let first = 0;
  let last = values.length - 1;
  while (first < last) {
    const pivot = at((first + last) >> 1);
    let left = first;
    let right = last;
    while (left <= right) {
      while (at(left) < pivot) left++;
      while (at(right) > pivot) right--;
      if (left > right) break;
      const moved = at(left);
      values[left++] = at(right);
      values[right--] = moved;
    }
    if (right < rank) first = left;
    if (rank < left) last = right;
  }
  return at(rank);
}
