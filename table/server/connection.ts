import { deepClone, overTheWire, randomID } from "../common/data.ts";
import { session } from "../common/session.ts";
import { Lane, network, Queue } from "./network.ts";
import { Presence } from "./presence.ts";
import type { Broadcast, Commit, Operation, World } from "./protocol.ts";
import { Server } from "./server.ts";
import { forgetfulStore, openStore } from "./store.ts";

/** What a client hears from the server. */
export interface Listener {
  onCommit(commit: Commit): unknown[][];
  onEvent(name: string, data: unknown, senderId: string): void;
  onPresence(userId: string, connected: boolean): void;
  onStorageFault(fault: unknown): void;
}

/** A client's line to the server. There is no server process: the tabs share a store and a channel. */
export class Connection {
  readonly #outgoing = new Lane();
  readonly #incoming = new Lane();
  readonly #serving = new Queue();
  readonly #channel: BroadcastChannel;
  readonly server: Server;
  readonly presence: Presence;
  /** Lets in what has arrived since the world was loaded. */
  listen!: () => void;

  private constructor(
    room: string,
    store: Server["store"],
    private readonly listener: Listener,
  ) {
    void this.#incoming.run(() => listening);
    const listening = new Promise<void>((resolve) => (this.listen = resolve));
    this.server = new Server(store, (commit) => void this.#incoming.run(() => this.#deliver(commit)));
    this.presence = new Presence(
      room,
      (...change) => void this.#incoming.run(() => listener.onPresence(...change)),
    );
    this.#channel = new BroadcastChannel(room);
    this.#channel.onmessage = ({ data }: MessageEvent<Broadcast>) =>
      void this.#serving.run(() => this.#hear(data));
  }

  /** Connects, and gives the client its own copy of the world. */
  static async open(fresh: World, listener: Listener): Promise<{ connection: Connection; world: World }> {
    const name = `curved-sword-v${session.generation}`;
    const store = await openStore(name).catch((fault: unknown) => {
      listener.onStorageFault(fault);
      return forgetfulStore;
    });
    const room = store === forgetfulStore ? randomID() : name;
    const connection = new Connection(room, store, listener);
    const world = await connection.#serving.run(async () => {
      await Promise.all([connection.#join(), connection.server.load(fresh)]);
      return deepClone(connection.server.world);
    });
    return { connection, world };
  }

  get isQuiet(): boolean {
    return this.#outgoing.pending + this.#serving.pending + this.#incoming.pending === 0;
  }

  catchUp(): Promise<void> {
    return this.#serving.run(() => this.server.catchUp(Infinity));
  }

  /** Resolves, once this client has applied the operations, with the documents that each one touched. */
  async write(operations: Operation[]): Promise<unknown[][]> {
    const sent = overTheWire(operations);
    const answered = network.count(sent);
    const serve = async () => {
      network.failIfAsked();
      const commit = await this.server.write(session.userId, sent);
      this.#tell({ kind: "commit", commit });
      // Wrapped, so that the queues do not wait for the answer's journey back.
      return { answer: this.#incoming.run(() => (answered(), this.#deliver(commit))) };
    };
    try {
      const { answer } = await this.#outgoing.run(() => this.#serving.run(serve));
      return await answer;
    } catch (fault) {
      if (fault instanceof DOMException) this.listener.onStorageFault(fault);
      // A refusal travels back behind whatever caused it.
      await this.#incoming.run(answered);
      throw fault;
    }
  }

  emit(name: string, payload: unknown): void {
    const data = overTheWire(payload);
    void this.#outgoing.run(() =>
      this.#tell({ kind: "event", name, data, senderId: session.userId, after: this.server.sequence }),
    );
  }

  /** Swaps the whole world for another, and restarts every tab. */
  replaceWorld(world: World): Promise<void> {
    return this.#serving.run(async () => {
      await this.server.store.replace(world);
      this.#tell({ kind: "replaced" });
      await this.#hear({ kind: "replaced" });
    });
  }

  /** A browser that blocks storage blocks locks too. The tab is then alone, and has been told so. */
  async #join(): Promise<void> {
    try {
      this.#tell({ kind: "joined", tab: await this.presence.join(session.userId) });
    } catch (fault) {
      if (this.server.store !== forgetfulStore) throw fault;
    }
  }

  #deliver(commit: Commit): unknown[][] {
    network.writesByUser[commit.userId] = (network.writesByUser[commit.userId] ?? 0) + 1;
    return this.listener.onCommit(commit);
  }

  #tell(message: Broadcast): void {
    this.#channel.postMessage(message);
  }

  async #hear(message: Broadcast): Promise<void> {
    switch (message.kind) {
      case "commit":
        return this.server.hear(message.commit);
      case "joined":
        return this.presence.watch(message.tab);
      case "event":
        await this.server.catchUp(message.after);
        return void this.#incoming.run(() =>
          this.listener.onEvent(message.name, message.data, message.senderId),
        );
      case "replaced":
        location.reload();
        // Nothing from the old world may be written into the new one.
        return new Promise(() => undefined);
    }
  }
}
