import { createDraft } from "immer";
import { applyOperation } from "./apply.ts";
import type { Commit, Operation, World } from "./protocol.ts";
import type { Store } from "./store.ts";

const COMPACT_EVERY = 500;

/** Throws if any operation would fail, and changes nothing. Only ids decide that, so differences are left out. */
function rehearse(world: World, operations: Operation[]): void {
  const draft = createDraft(world);
  for (const { entries, ...operation } of operations) {
    const tried = operation.action === "update" ? entries.map(({ _id }) => ({ _id })) : entries;
    applyOperation(draft, { ...operation, entries: tried });
  }
}

/** This tab's replica of the world's true state. It announces every commit once, in order. */
export class Server {
  world: World = {};
  sequence = 0;

  constructor(
    readonly store: Store,
    private readonly announce: (commit: Commit) => void,
  ) {}

  async load(fresh: World): Promise<void> {
    const { snapshot, commits } = await this.store.load(fresh);
    this.world = snapshot.world;
    this.sequence = snapshot.sequence;
    for (const commit of commits) this.#apply(commit);
  }

  async hear(commit: Commit): Promise<void> {
    await this.catchUp(commit.sequence - 1);
    this.#accept(commit);
  }

  async catchUp(sequence: number): Promise<void> {
    if (sequence <= this.sequence) return;
    for (const commit of await this.store.commitsAfter(this.sequence)) this.#accept(commit);
  }

  /** Saves all of the operations or none. The caller announces the commit. */
  async write(userId: string, operations: Operation[]): Promise<Commit> {
    const commit = { sequence: 0, userId, operations };
    await this.store.append(this.sequence, (missed) => {
      for (const earlier of missed) this.#accept(earlier);
      rehearse(this.world, operations);
      commit.sequence = this.sequence + 1;
      return commit;
    });
    this.#apply(commit);
    // The commits alone hold the whole world, so a snapshot that cannot be saved loses nothing.
    if (this.sequence % COMPACT_EVERY === 0)
      await this.store.compact({ sequence: this.sequence, world: this.world }).catch(console.warn);
    return commit;
  }

  #accept(commit: Commit): void {
    if (commit.sequence <= this.sequence) return;
    if (commit.sequence > this.sequence + 1)
      throw new Error("This tab has fallen behind the others. Reload it.");
    this.#apply(commit);
    this.announce(commit);
  }

  #apply({ operations, sequence }: Commit): void {
    for (const operation of operations) applyOperation(this.world, operation);
    this.sequence = sequence;
  }
}
