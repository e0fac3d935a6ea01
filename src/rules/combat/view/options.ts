import type { Campaign } from "../../campaign/campaign.ts";
import type { Field } from "../../campaign/fields.ts";
import type { Id } from "../../core/actor.ts";
import { refuse } from "../../core/play.ts";
import type { Action, AttackAction } from "../engine/actions.ts";
import { fighterIn } from "../engine/battle.ts";
import { bonusOf, hitsOn, woundChance } from "../engine/chances.ts";
import { legalActions, splitPartners, trapTargets } from "../engine/legal-actions.ts";
import type { Cast } from "../engine/runes.ts";
import { viewBattle } from "../live/muster.ts";

export interface StrikeOption {
  target: Id;
  /** Null for bare hands. */
  weapon: Id | null;
  how: AttackAction["how"];
  /** The face that hits, with every bonus counted. */
  needs: number;
  wound: number;
  /** Those with whom the target could share the damage. */
  splitWith: Id[];
}

/** One way to cast a rune. Creation needs a Good named besides. */
export interface RuneOption {
  item: Id;
  field?: Field;
  target?: Id;
}

/** What a fighter could do with an action, whether or not its step has come. */
export interface Options {
  inHand: Id | null;
  /** For each target, the first is what `strike` does when not told how. */
  strikes: StrikeOption[];
  moves: Field[];
  readies: Id[];
  drains: Id[];
  canStand: boolean;
  canDismount: boolean;
  canRampage: boolean;
  runes: RuneOption[];
  /** Those whom it could set a trap for, before the fight. */
  traps: Id[];
}

function strikeOption(legal: Action[], attack: AttackAction): StrikeOption {
  return {
    target: attack.target.creature,
    weapon: attack.weapon.id || null,
    how: attack.how,
    needs: hitsOn(attack) - bonusOf(attack),
    wound: woundChance(attack),
    splitWith: splitPartners(legal, attack).map(({ creature }) => creature),
  };
}

/** To save buttons: one charge for each target, and bare hands only where the weapon does not reach. */
function strikeOptions(legal: Action[]): StrikeOption[] {
  const attacks = legal.filter((action) => action.type === "attack");
  return attacks
    .filter(({ by, weapon, target, how }, place) => {
      const before = attacks[place - 1];
      return before?.target !== target || (before.how !== how && weapon.id === by.inHand.id);
    })
    .map((attack) => strikeOption(legal, attack));
}

function runeOption({ rune, field, target }: Cast): RuneOption {
  return { item: rune.id, ...(field && { field }), ...(target && { target: target.creature }) };
}

/** The fighter's legal actions, by id and sorted by kind, for the windows. */
export function optionsOf(campaign: Campaign, who: Id): Options {
  const battle = viewBattle(campaign);
  const fighter = fighterIn(battle, who) ?? refuse({ reason: "notInFight", who });
  const legal = legalActions(battle, fighter);
  const can = (type: Action["type"]): boolean => legal.some((action) => action.type === type);
  return {
    inHand: fighter.inHand.id || null,
    strikes: strikeOptions(legal),
    moves: legal.flatMap((action) => (action.type === "move" ? action.field : [])),
    readies: legal.flatMap((action) => (action.type === "ready" ? action.weapon.id : [])),
    drains: legal.flatMap((action) => (action.type === "drain" ? action.target.creature : [])),
    canStand: can("stand"),
    canDismount: can("dismount"),
    canRampage: can("rampage") || can("devour"),
    runes: legal.flatMap((action) => (action.type === "cast" ? runeOption(action) : [])),
    traps: trapTargets(battle, fighter).map(({ creature }) => creature),
  };
}
