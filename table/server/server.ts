import { Immer } from "immer";
import { applyOperation } from "./apply.ts";
import type { Commit, Operation, World } from "./protocol.ts";
import type { Store } from "./store.ts";

const COMPACT_EVERY = 500;
const immer = new Immer({ autoFreeze: false });

const applied = (world: World, operations: Operation[]): World =>
  immer.produce(world, (draft) => operations.forEach((operation) => applyOperation(draft, operation)));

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
    this.sequence = commits.at(-1)?.sequence ?? snapshot.sequence;
    for (const operation of commits.flatMap((commit) => commit.operations))
      applyOperation(this.world, operation);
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
    let world = this.world;
    await this.store.append(this.sequence, (missed) => {
      for (const earlier of missed) this.#accept(earlier);
      world = applied(this.world, operations);
      commit.sequence = this.sequence + 1;
      return commit;
    });
    this.world = world;
    this.sequence = commit.sequence;
    // The commits alone hold the whole world, so a snapshot that cannot be saved loses nothing.
    if (this.sequence % COMPACT_EVERY === 0)
      await this.store.compact({ sequence: this.sequence, world }).catch(console.warn);
    return commit;
  }

  #accept(commit: Commit): void {
    if (commit.sequence <= this.sequence) return;
    if (commit.sequence > this.sequence + 1)
      throw new Error("This tab has fallen behind the others. Reload it.");
    this.world = applied(this.world, commit.operations);
    this.sequence = commit.sequence;
    this.announce(commit);
  }
}
