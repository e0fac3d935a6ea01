const MOST_STANDING = 100;
/** Room for each of those, and for the Undo of each. */
const MOST_ENTRIES = 2 * MOST_STANDING;
/** In characters of JSON, which are nearly all one byte. */
const MOST_SIZE = 2_000_000;

interface Sized {
  command: string;
  status: string;
  size: number;
}

/** How many of the oldest entries must go. The newest stays, however large it is. */
export function countToDrop(oldestFirst: readonly Sized[]): number {
  let [standing, size] = [0, 0];
  const last = oldestFirst.findLastIndex((entry, place) => {
    const kept = oldestFirst.length - place;
    const isFull = standing === MOST_STANDING || kept > MOST_ENTRIES;
    standing += Number(entry.command !== "undo" && entry.status !== "undone");
    size += entry.size;
    return kept > 1 && (isFull || size > MOST_SIZE);
  });
  return last + 1;
}
