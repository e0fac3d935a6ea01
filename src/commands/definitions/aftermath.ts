import * as v from "valibot";
import { fightIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { applyAftermath } from "../../rules/close-fight.ts";
import { decideFate, revealAftermath } from "../../rules/combat/aftermath/deciding.ts";
import { isGrave, planAftermath } from "../../rules/combat/aftermath/plan.ts";
import { rollAftermath, setTreasure } from "../../rules/combat/aftermath/rolling.ts";
import { FIGHT_FATES } from "../../rules/combat/aftermath/verdicts.ts";
import { flag } from "../../rules/core/arguments.ts";
import { TREASURE_TIERS } from "../../rules/debt/treasure.ts";
import { runChase, splitUp } from "../../rules/house-rules/chase-turns.ts";
import { fall } from "../../rules/house-rules/falling.ts";
import { id, name, nothing } from "./args.ts";
import { command, inViewedFight, knownToSender, type Sender } from "./command.ts";
import { partyOrAlly } from "./fight/rights.ts";
import { gmOnly, ownerOfWho } from "./permissions.ts";

function isWithheld(sender: Sender, campaign: Campaign): boolean {
  return !!fightIn(knownToSender(sender, campaign))?.aftermath?.withheld;
}

/** A character's fate is for their owner to choose; a foe's, for anyone in the party. */
export function mayDecide(sender: Sender, who: string, campaign: Campaign): boolean {
  if (isWithheld(sender, campaign)) return false;
  return campaign.characters[who] ? sender.owns(who) : partyOrAlly(sender, {}, campaign);
}

/** No player confirms the death, capture or stripping of a character who is not theirs. */
export function mayApply(sender: Sender, campaign: Campaign): boolean {
  const fates = fightIn(campaign)?.aftermath ? planAftermath(campaign) : [];
  const grave = fates.filter(({ fate, verdict }) => isGrave(fate) && campaign.characters[verdict.who]);
  return (
    !isWithheld(sender, campaign) &&
    partyOrAlly(sender, {}, campaign) &&
    grave.every(({ verdict }) => sender.owns(verdict.who))
  );
}

const MOST_HOARDS = 20;

/** A fight that has gone on since, and ended again, has another aftermath. */
const depends = ["fight", "round"] as const;

const together = { depends, may: partyOrAlly, args: nothing };

const SETTLING_COMMANDS = {
  rollAftermath: command({ ...together, rule: rollAftermath }),
  splitUp: command({ ...together, rule: splitUp }),
  runChase: command({ ...together, args: v.object({ rollItOut: flag }), rule: runChase }),
  decideLot: command({
    depends,
    args: v.object({
      who: id,
      lot: v.optional(v.picklist(FIGHT_FATES)),
      pack: v.optional(name),
      carrier: v.optional(id),
    }),
    may: (sender, { who }, campaign) => mayDecide(sender, who, campaign),
    rule: decideFate,
  }),
  setTreasure: command({
    depends,
    args: v.object({ tiers: v.pipe(v.array(v.picklist(TREASURE_TIERS)), v.maxLength(MOST_HOARDS)) }),
    may: gmOnly,
    card: "gm",
    rule: setTreasure,
  }),
  revealAftermath: command({ depends, args: nothing, may: gmOnly, card: "public", rule: revealAftermath }),
  applyAftermath: command({
    depends,
    args: v.object({ shown: v.optional(v.string()) }),
    may: (sender, _args, campaign) => mayApply(sender, campaign),
    rule: applyAftermath,
  }),
};

export const AFTERMATH_COMMANDS = {
  ...inViewedFight(SETTLING_COMMANDS),
  fall: command({
    args: v.object({ who: id, metres: v.pipe(v.number(), v.finite(), v.minValue(0)) }),
    may: ownerOfWho,
    rule: fall,
  }),
};
