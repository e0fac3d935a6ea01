import * as v from "valibot";
import type { Context, Definition, Sender } from "../../src/commands/definitions/command.ts";
import { DEFINITIONS, type Definitions } from "../../src/commands/definitions/table.ts";
import { applyRule, playInPlace } from "../../src/rules/apply-rule.ts";
import { emptyCampaign, type Campaign } from "../../src/rules/campaign/campaign.ts";
import { focusFor } from "../../src/rules/campaign/focus.ts";
import { seededDice } from "../../src/rules/core/dice.ts";
import type { GameEvent } from "../../src/rules/core/events.ts";
import { Refused, type Rule, type RuleContext } from "../../src/rules/core/play.ts";
import { keysOf } from "../../src/rules/core/records.ts";
import { knownTo } from "../../src/rules/secrets/gate.ts";
import type { Name } from "../soak/move.ts";

/** All that a bot has: what a player may know, and the commands. */
export interface Seat {
  readonly known: Campaign;
  /** Throws if the command is refused, since a bot asks only for what a window would offer. */
  send<N extends Name>(name: N, args: v.InferInput<Definitions[N]["args"]>): void;
}

/** One command, and the whole campaign after it. */
export interface Played {
  name: Name;
  events: GameEvent[];
  campaign: Campaign;
}

export type Engine = (
  campaign: Campaign,
  rule: Rule<unknown>,
  args: unknown,
  means: RuleContext,
) => Omit<Played, "name">;

/** As at a table, where each command makes a new campaign. */
export const withDrafts: Engine = (...command) => {
  const outcome = applyRule(...command);
  if (outcome.refused) throw new Refused(outcome.refused);
  return outcome;
};

/** A bot never undoes, so it can do without the copies. A test holds that both ways end alike. */
const inPlace: Engine = (campaign, ...command) => {
  const { events } = playInPlace(campaign, ...command);
  // `knownTo` looks at a chunk again only when it is another object.
  const { chunks } = campaign.atlas;
  if (events.some(({ type }) => type === "hexEntered"))
    for (const key of keysOf(chunks)) chunks[key] = { ...chunks[key] };
  return { campaign, events };
};

const PLAYER: Sender = {
  id: "player",
  name: "",
  isGM: false,
  owns: () => true,
  sees: () => false,
  seesFight: () => true,
};

const CONTEXT: Context = {
  sender: PLAYER,
  alone: false,
  autoRunEnemies: false,
  isAnswerHeld: () => false,
  nameInFight: (_campaign, { name }) => name,
};

/** A new world with one player. Only `watch` sees its secrets. */
export function sitDown(
  seed: number,
  livingWorld: boolean,
  watch: (played: Played) => void,
  engine = inPlace,
): Seat {
  let campaign = emptyCampaign();
  campaign.settings.livingWorld = livingWorld;
  let known: Campaign | undefined;
  let ids = 0;
  // Hidden land is rolled from ids, so they must differ from one seed to the next.
  const prefix = seed.toString(36).padStart(8, "0");
  const newId = (): string => prefix + String(++ids).padStart(8, "0");
  const means: RuleContext = { dice: seededDice(seed), overruled: false, newId };

  function send(name: Name, args: unknown): void {
    const definition = DEFINITIONS[name] as Definition;
    const rule: Rule<unknown> = (play, choice) => definition.rule(play, choice, CONTEXT);
    try {
      const played = engine(campaign, rule, v.parse(definition.args, args), means);
      ({ campaign } = played);
      campaign.focus = focusFor(campaign, []);
      // At a table, foes are tokens, which go when their fight does.
      if (!campaign.focus.fight) campaign.foes = {};
      known = undefined;
      watch({ name, ...played });
    } catch (cause) {
      throw new Error(`Seed ${seed}, day ${campaign.day}: ${name} failed with ${String(cause)}`, { cause });
    }
  }

  return {
    send,
    get known() {
      return (known ??= knownTo(campaign, PLAYER));
    },
  };
}
