import { delay, noop } from "es-toolkit";
import type { Operation } from "./protocol.ts";

export interface Traffic {
  /** Requests sent; a batch is one. */
  writes: number;
  /** The longest chain of requests in which each was sent after the one before was answered. */
  roundTrips: number;
  bytes: number;
}

/** The conditions on this tab's line to the server, and a count of what it has sent. */
export const network = {
  delay: 0,
  jitter: 0,
  /** Counts down with each write, and fails the one that takes it to zero. */
  failIn: 0,
  traffic: { writes: 0, roundTrips: 0, bytes: 0 } as Traffic,
  writesByUser: {} as Record<string, number>,

  /** Counts a request. Call the result when it is answered. */
  count(operations: Operation[]): () => void {
    const { traffic } = this;
    const depth = traffic.roundTrips + 1;
    traffic.writes += 1;
    traffic.bytes += new Blob([JSON.stringify(operations)]).size;
    return () => (traffic.roundTrips = Math.max(traffic.roundTrips, depth));
  },

  failIfAsked(): void {
    if (this.failIn > 0 && --this.failIn === 0) throw new Error("The server could not save the change.");
  },
};

/** Runs tasks one at a time, in the order given. */
export class Queue {
  #last: Promise<void> = Promise.resolve();
  pending = 0;

  run<T>(task: () => T | Promise<T>): Promise<T> {
    this.pending += 1;
    const result = this.#last.then(task).finally(() => (this.pending -= 1));
    // Without the result, which may be a whole cleared chat.
    this.#last = result.then(noop, noop);
    return result;
  }
}

/** One direction of the line: each message takes half of the delay, and none overtakes another. */
export class Lane extends Queue {
  override run<T>(task: () => T | Promise<T>): Promise<T> {
    const time = (network.delay + Math.random() * network.jitter) / 2;
    const travelling = time > 0 ? delay(time) : undefined;
    return super.run(async () => {
      await travelling;
      return task();
    });
  }
}
