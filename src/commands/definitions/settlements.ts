import * as v from "valibot";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { TERRAINS } from "../../rules/campaign/map/terrain.ts";
import { LAIR_HOLDERS, settlementOf } from "../../rules/campaign/settlement.ts";
import { SETTLEMENT_SIZES } from "../../rules/campaign/sizes.ts";
import { flag, wholeNumber } from "../../rules/core/arguments.ts";
import * as rules from "../../rules/trade/editing.ts";
import { OCCUPATIONS } from "../../rules/trade/occupations.ts";
import { RANKS } from "../../rules/trade/representative.ts";
import { placeParty } from "../../rules/world/travel/placing.ts";
import { good, id, name } from "./args.ts";
import { command } from "./command.ts";
import { byGM, gmOnly } from "./permissions.ts";

const size = v.picklist(SETTLEMENT_SIZES);
const terrain = v.picklist(TERRAINS);
const occupation = v.picklist(OCCUPATIONS);

const siteFacts = v.object({
  name: v.exactOptional(name),
  size: v.exactOptional(size),
  terrain: v.exactOptional(terrain),
  occupations: v.exactOptional(v.array(occupation)),
  lair: v.exactOptional(v.nullable(v.picklist(LAIR_HOLDERS))),
});

const representativeFacts = v.object({
  name: v.exactOptional(name),
  rank: v.exactOptional(v.picklist(RANKS)),
  good: v.exactOptional(v.nullable(good)),
  occupation: v.exactOptional(v.nullable(occupation)),
});

export const SETTLEMENT_COMMANDS = {
  rollSettlement: command({
    ...byGM,
    args: v.object({
      name: v.optional(name, ""),
      size: v.nullish(size, null),
      terrain: v.nullish(terrain, null),
      arrive: flag,
    }),
    rule: rules.rollSettlement,
  }),
  moveParty: command({
    may: gmOnly,
    depends: ["place"],
    args: v.object({ settlement: id, here: v.boolean() }),
    rule(play, args) {
      const { hex } = settlementOf(play.campaign, args.settlement);
      // On the atlas, a party is in a settlement for just as long as it is in its hex.
      if (!hex || !journeyIn(play.campaign).at) rules.setPartyInSettlement(play, args);
      else if (args.here) placeParty(play, { at: hex });
    },
  }),
  editSettlement: command({
    ...byGM,
    args: v.object({ settlement: id, facts: siteFacts }),
    rule: rules.editSettlement,
  }),
  editRepresentative: command({
    ...byGM,
    args: v.object({ settlement: id, facts: representativeFacts }),
    rule: rules.editRepresentative,
  }),
  rerollSettlement: command({
    ...byGM,
    // Players may know of a settlement by name alone.
    card: "gm",
    args: v.object({ settlement: id, part: v.picklist(rules.REROLLS) }),
    rule: rules.rerollPart,
  }),
  writePrice: command({
    ...byGM,
    args: v.object({
      settlement: id,
      good,
      side: v.picklist(["buy", "sell"]),
      price: v.nullable(wholeNumber(0, rules.MAX_PRICE)),
    }),
    rule: rules.writePrice,
  }),
};
