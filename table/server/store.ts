import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { messageOf } from "../common/data.ts";
import type { Commit, World } from "./protocol.ts";

export interface Snapshot {
  sequence: number;
  world: World;
}

/** A world at rest: a snapshot, and the commits made since. */
export interface Store {
  load(fresh: World): Promise<{ snapshot: Snapshot; commits: Commit[] }>;
  commitsAfter(sequence: number): Promise<Commit[]>;
  /** Shows `next` the commits that it has missed and saves the one it returns, with no write between. */
  append(after: number, next: (missed: Commit[]) => Commit): Promise<void>;
  compact(snapshot: Snapshot): Promise<void>;
  replace(world: World): Promise<void>;
}

interface Layout extends DBSchema {
  snapshot: { key: "latest"; value: Snapshot };
  commits: { key: number; value: Commit };
}

/** Commits kept behind a snapshot, for tabs that are still catching up. */
const OVERLAP = 200;

const above = (sequence: number): IDBKeyRange => IDBKeyRange.lowerBound(sequence, true);

/** IndexedDB runs write transactions one at a time across all tabs, which gives the single order. */
function browserStore(database: IDBPDatabase<Layout>): Store {
  const begin = () => {
    const transaction = database.transaction(["snapshot", "commits"], "readwrite", { durability: "relaxed" });
    const { done } = transaction;
    // A failed request rejects too, and reports the cause first.
    done.catch(() => undefined);
    return {
      snapshots: transaction.objectStore("snapshot"),
      commits: transaction.objectStore("commits"),
      done,
    };
  };
  return {
    async load(fresh) {
      const { snapshots, commits, done } = begin();
      const snapshot = (await snapshots.get("latest")) ?? { sequence: 0, world: fresh };
      const since = await commits.getAll(above(snapshot.sequence));
      await done;
      return { snapshot, commits: since };
    },
    commitsAfter: (sequence) => database.getAll("commits", above(sequence)),
    async append(after, next) {
      const { commits, done } = begin();
      await commits.add(next(await commits.getAll(above(after))));
      await done;
    },
    async compact(snapshot) {
      const { snapshots, commits, done } = begin();
      if (!(await commits.getKey(snapshot.sequence))) return;
      await snapshots.put(snapshot, "latest");
      await commits.delete(IDBKeyRange.upperBound(snapshot.sequence - OVERLAP));
      await done;
    },
    async replace(world) {
      const { snapshots, commits, done } = begin();
      // The gap before the empty commit stops a tab of the old world from writing into the new one.
      const sequence = ((await commits.openKeyCursor(null, "prev"))?.key ?? 0) + 2;
      await snapshots.put({ sequence, world }, "latest");
      await commits.clear();
      await commits.add({ sequence, userId: "", operations: [] });
      await done;
    },
  };
}

export async function openStore(name: string): Promise<Store> {
  const database = await openDB<Layout>(name, 1, {
    upgrade(layout) {
      layout.createObjectStore("snapshot");
      layout.createObjectStore("commits", { keyPath: "sequence" });
    },
  });
  return browserStore(database);
}

/** The start of a sentence that says why the store failed. */
export function storageTrouble(fault: unknown): string {
  const isFull = fault instanceof DOMException && fault.name === "QuotaExceededError";
  return `This browser's storage ${isFull ? "is full" : `is unavailable (${messageOf(fault)})`}`;
}

/** For a browser that allows no storage: the world lasts as long as the tab. */
export const forgetfulStore: Store = {
  load: async (world) => ({ snapshot: { sequence: 0, world }, commits: [] }),
  commitsAfter: async () => [],
  append: async (_after, next) => void next([]),
  compact: async () => undefined,
  replace: () => Promise.reject(new Error("access is denied")),
};
