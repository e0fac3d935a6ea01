import { SETTLEMENT_SIZES, SIZES, type SettlementSize } from "../../campaign/sizes.ts";
import { whereabouts } from "../../campaign/whereabouts.ts";
import { payBribe } from "../../character/buying.ts";
import { choicesOf, type Consequence, type SkillEffect } from "../skill-effect.ts";

const payOff: Consequence = {
  choices(campaign) {
    const size = whereabouts(campaign).settlement?.size;
    return choicesOf("bribeIn", size ? [size] : SETTLEMENT_SIZES);
  },
  apply(play, briber, size) {
    payBribe(play, briber, SIZES[size as SettlementSize].bribeDice);
  },
};

/** The official keeps the coins either way. */
export const bribe: SkillEffect = { risky: true, passed: payOff, failed: payOff };
