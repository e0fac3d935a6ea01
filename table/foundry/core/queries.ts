import { messageOf, randomID } from "../../common/data.ts";
import type { User } from "../documents/user.ts";
import { CONFIG } from "./config.ts";
import { client, game } from "./game.ts";

interface Question {
  id: string;
  to: string;
  name: string;
  data: unknown;
  timeout: number | undefined;
}

interface Answer {
  id: string;
  result?: unknown;
  error?: string;
}

const waiting = new Map<string, (answer: Answer) => void>();

/** The handler is not told who asked. */
async function answer({ id, to, name, data, timeout }: Question): Promise<void> {
  if (to !== game.userId) return;
  try {
    client.connection.emit("answer", { id, result: await CONFIG.queries[name]?.(data, { timeout }) });
  } catch (error) {
    client.connection.emit("answer", { id, error: messageOf(error) });
  }
}

export function answerQueries(): void {
  game.socket.on("question", answer);
  game.socket.on("answer", (given: Answer) => waiting.get(given.id)?.(given));
}

export async function query(user: User, name: string, data: unknown, timeout?: number): Promise<unknown> {
  if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
  if (!user.active) throw new Error(`User [${user.id}] is not active`);
  const id = randomID();
  const { result, error } = await new Promise<Answer>((resolve) => {
    waiting.set(id, resolve);
    if (timeout) setTimeout(resolve, timeout, { id, error: "operation has timed out" });
    client.connection.emit("question", { id, to: user.id, name, data, timeout });
  });
  waiting.delete(id);
  if (error) throw new Error(error);
  return result;
}
