import { refusalText } from "../apps/perform.ts";
import { waitUntil } from "../commands/engine/tabs.ts";
import { send, type ArgsOf, type CommandName } from "../commands/send.ts";
import { packUuid } from "../data/compendia.ts";
import type { SwordActor } from "../documents/actor.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { t } from "../platform/words.ts";

/** One thing to try. It may make and change what it likes: the world is put back after each. */
export interface Step {
  /** In English, like the rest of a bug report. */
  name: string;
  /** Text is an answer to report, where more than one would do. */
  run(): Promise<unknown>;
}

export function expect(condition: unknown, what: string): asserts condition {
  if (!condition) throw new Error(`Expected ${what}.`);
}

export async function eventually(condition: () => unknown, what: string): Promise<void> {
  expect(await waitUntil(() => Boolean(condition())), what);
}

/** Runs a command that must succeed. It overrules the game, since the world may be in any state. */
export async function run<Name extends CommandName>(name: Name, args: ArgsOf<Name>) {
  const result = await send(name, args, { overruled: true });
  if (!result.ok) throw new Error(`${name} was refused: ${refusalText(result.refusal)}`);
  return result;
}

type Key = ClientSettings.KeyFor<typeof SYSTEM_ID>;

/** Gives one of our settings a value, until the step ends. */
export async function choose(key: Key, value: boolean | string): Promise<void> {
  if (game.settings.get(SYSTEM_ID, key) !== value) await game.settings.set(SYSTEM_ID, key, value);
}

export async function aCharacter(vocation = "warrior"): Promise<SwordActor<"character">> {
  // Cards about a character whom players cannot see would reach only the GM.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const actor = await Actor.implementation.create({
    name: t("SelfCheck.title"),
    type: "character",
    ownership,
  });
  expect(actor?.is("character"), "a new character");
  await run("takeVocation", { who: actor.ref, uuid: packUuid("vocations", vocation) });
  return actor;
}

interface Window {
  render(options: { force: boolean }): unknown;
  close(): unknown;
  element: unknown;
}

/** Opens a window, finds something in it, and closes it. */
export async function opens(window: unknown, selector = "[data-application-part]"): Promise<void> {
  const application = window as Window;
  try {
    await application.render({ force: true });
    expect((application.element as HTMLElement).querySelector(selector), `"${selector}" in the window`);
  } finally {
    await application.close();
  }
}
