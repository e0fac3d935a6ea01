import { delay } from "es-toolkit";
import * as v from "valibot";
import type { Command } from "./command.ts";
import { execute, inTurn } from "./execute.ts";
import { entryFor } from "./log.ts";
import { failure, Request, type Result } from "./request.ts";
import { findRunner, isOpen, isRunner, joinTabs, listen, post, thisTab, type Tab } from "./tabs.ts";

const CHECK_EVERY_MS = 1000;

const awaited = new Map<string, { runner: Tab; answer: (result: Result) => void }>();

/** The runner's answer, or nothing if it closed first. */
function ask(runner: Tab, request: Request): Promise<Result | undefined> {
  const answered = new Promise<Result>((answer) => awaited.set(request.id, { runner, answer }));
  const closed = async (): Promise<undefined> => {
    do await delay(CHECK_EVERY_MS);
    while (awaited.has(request.id) && (await isOpen(runner.id)));
  };
  post("request", runner.id, request);
  return Promise.race([answered, closed()]).finally(() => awaited.delete(request.id));
}

/** Takes a request to the tab that should run it. If that one closes, the next finishes the job. */
export async function relay(command: Command, args: unknown, request: Request): Promise<Result> {
  const here = () => execute(command, { ...request, sender: game.user });
  const scope = command.scope(args);
  if (scope === "card") return here();
  let runner = await findRunner();
  if (!runner) return scope === "own" ? here() : failure({ reason: "needsGM" });
  for (const asked = new Set<string>(); runner && !asked.has(runner.id); runner = await findRunner()) {
    if (runner.id === thisTab.id) return here();
    asked.add(runner.id);
    const result = await ask(runner, request);
    if (result) return result;
    if (entryFor(request.id)?.status === "done") return { ok: true, id: request.id, events: [] };
  }
  return failure({ reason: "gmLost" });
}

export function serve(commands: Readonly<Record<string, Command>>): void {
  listen("request", async (request, from, sender) => {
    if (!game.user.isGM || !v.is(Request, request)) return;
    const command = Object.hasOwn(commands, request.command) ? commands[request.command] : undefined;
    const result = command
      ? await execute(command, { ...request, sender })
      : failure({ reason: "badRequest", detail: request.command });
    post("result", from, { id: request.id, result });
  });
  listen("result", (body, _from, sender) => {
    const { id, result } = body as { id: string; result: Result };
    const waiting = awaited.get(id);
    if (waiting && waiting.runner.user === sender.id) waiting.answer(result);
  });
  joinTabs();
  const mend = (): void => void inTurn(() => Promise.resolve());
  Hooks.on("userConnected", () => isRunner() && mend());
  mend();
}
