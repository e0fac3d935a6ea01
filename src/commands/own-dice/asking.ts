import { delay, isEqual, pick } from "es-toolkit";
import * as v from "valibot";
import { actorFor } from "../../documents/actor.ts";
import { liveDice, rollOwnDice } from "../../platform/live-dice.ts";
import { notify } from "../../platform/notify.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { t } from "../../platform/words.ts";
import { wholeNumber } from "../../rules/core/arguments.ts";
import { ROLL_KINDS, type NamedDie } from "../../rules/replay/own-dice.ts";
import { storedAt } from "../engine/change.ts";
import type { Call } from "../engine/request.ts";
import { isTabOpen, listen, post, thisTab } from "../engine/tabs.ts";
import { Cup, type Asking, type Spare, type Thrown } from "./cup.ts";
import { trackRollers } from "./rollers.ts";
import type { Wanted } from "./wanted.ts";

/** How long someone else's command waits for a die. A person's own waits for as long as they like. */
export const PATIENCE_SECONDS = 60;

const Question = v.object({
  request: v.string(),
  roll: v.string(),
  who: v.string(),
  kind: v.picklist(ROLL_KINDS),
  count: wholeNumber(1, 99),
});
const Answer = v.object({ key: v.string(), faces: v.array(wholeNumber(1, 6)), byHand: v.boolean() });
const Ending = v.object({ request: v.string(), used: v.array(v.string()) });

let prompts = 0;

/** Whether this tab's user is being asked for a die. */
export function isRolling(): boolean {
  return prompts > 0;
}

function prompt({ who, kind, count }: Asking): Promise<Thrown> {
  // Foundry's window shows only the formula.
  notify(t(`OwnDice.ask.${kind}`, { who: actorFor(who)?.name }), "info");
  prompts++;
  return rollOwnDice(count).finally(() => prompts--);
}

const SPARE_DICE = `flags.${SYSTEM_ID}.spareDice`;

let saved: Spare[] = [];

function saveSpares(spares: Spare[]): void {
  if (!isEqual(spares, saved)) void game.user.update(foundry.utils.expandObject({ [SPARE_DICE]: spares }));
  saved = spares;
}

const cup = new Cup(prompt, saveSpares);

const awaited = new Map<string, { tab: string; answer(thrown: Thrown): void }>();

const keyOf = ({ request, roll }: Asking): string => `${request} ${roll}`;

/** Nothing, if the tab closes or the time runs out. */
function askTab(tab: string, asking: Asking, seconds: number): Promise<Thrown | undefined> {
  const key = keyOf(asking);
  const answered = new Promise<Thrown>((answer) => awaited.set(key, { tab, answer }));
  const silent = async (): Promise<undefined> => {
    for (let waited = 0; waited < seconds; waited++) {
      await delay(1000);
      if (!awaited.has(key) || !(await isTabOpen(tab))) return;
      // The question or its answer may have been lost. Asked again, a tab gives the same dice.
      if (waited % 5 === 4 && awaited.has(key)) post("rollDice", tab, asking);
    }
  };
  post("rollDice", tab, asking);
  return Promise.race([answered, silent()]).finally(() => awaited.delete(key));
}

/** The dice of one request that have fallen so far. */
export class Tray {
  readonly kept: NamedDie[] = [];
  readonly #answered: string[] = [];
  /** By tab, whether it has answered. One that has not is not asked again. */
  readonly #tabs = new Map<string, boolean>();

  constructor(private readonly call: Call) {}

  /** Adds a roll from its owner's tab. If none comes, it is random. */
  async fill(wanted: Wanted): Promise<void> {
    const { roll, count, tab, before } = wanted;
    const thrown = this.#tabs.get(tab) === false ? undefined : await this.#ask(wanted);
    this.#tabs.set(tab, thrown !== undefined);
    if (thrown) this.#answered.push(roll);
    this.kept.push(...before);
    for (let place = 0; place < count; place++)
      this.kept.push({ roll, face: thrown?.faces[place] ?? liveDice.d6(), byHand: thrown?.byHand ?? false });
  }

  /** Tells the tabs that rolled whether their dice have counted. */
  settle(counted: boolean): void {
    const [request, used] = [this.call.id, counted ? this.#answered : []];
    for (const tab of this.#tabs.keys()) {
      if (tab === thisTab.id) cup.settle(request, used);
      else post("diceUsed", tab, { request, used });
    }
  }

  #ask(wanted: Wanted): Promise<Thrown | undefined> {
    const asking = { ...pick(wanted, ["roll", "who", "kind", "count"]), request: this.call.id };
    if (wanted.tab === thisTab.id) return cup.take(asking);
    return askTab(wanted.tab, asking, wanted.user.id === this.call.sender.id ? Infinity : PATIENCE_SECONDS);
  }
}

export function serveDice(): void {
  saved = (storedAt(game.user, SPARE_DICE) ?? []) as Spare[];
  cup.restore(saved);
  trackRollers();
  listen("rollDice", async (asking, from, sender) => {
    if (sender.isGM && v.is(Question, asking))
      post("diceRolled", from, { key: keyOf(asking), ...(await cup.take(asking)) });
  });
  listen("diceRolled", (answer, from) => {
    if (v.is(Answer, answer) && awaited.get(answer.key)?.tab === from)
      awaited.get(answer.key)?.answer(answer);
  });
  listen("diceUsed", (ending, _from, sender) => {
    if (sender.isGM && v.is(Ending, ending)) cup.settle(ending.request, ending.used);
  });
}
