import { strictInstances } from "../../common/strict.ts";
import { client, game } from "./game.ts";
import { guarded } from "./hooks.ts";

type Handler = (data: never, senderId: string) => unknown;

export class Socket {
  readonly connected = true;
  readonly #handlers = new Map<string, Handler[]>();

  on(name: string, handler: Handler): void {
    this.#handlers.set(name, [...(this.#handlers.get(name) ?? []), handler]);
  }

  off(name: string, handler?: Handler): void {
    this.#handlers.set(name, this.#handlers.get(name)?.filter((other) => handler && other !== handler) ?? []);
  }

  /** Reaches every other tab. A name that the manifest has not claimed vanishes silently. */
  emit(name: string, data: unknown): void {
    if (game.system.socket && name === `system.${game.system.id}`) client.connection.emit(name, data);
  }

  deliver(name: string, data: unknown, senderId: string): void {
    for (const handler of this.#handlers.get(name) ?? []) guarded(() => handler(data as never, senderId));
  }
}

strictInstances(Socket);
