import { hasPeople } from "../../campaign/settlement.ts";
import { whereabouts } from "../../campaign/whereabouts.ts";
import { testSkill } from "../../character/skill-test.ts";
import { rollSum } from "../../core/dice.ts";
import { addDebt } from "../../debt/ledger.ts";
import { countExtortion } from "../../world/pursuit/pursuers.ts";
import { perPoint, type SkillEffect } from "../skill-effect.ts";

export const pickpocket: SkillEffect = {
  daily: "pickpocket",
  risky: true,
  barred(campaign) {
    const { mapped, settlement } = whereabouts(campaign);
    const deserted = settlement ? !hasPeople(settlement) : mapped;
    return deserted ? { reason: "noPocketsHere" } : undefined;
  },
  passed: {
    apply(play, thief, _choice, { rank }) {
      const coins = rollSum(play.dice, perPoint(rank));
      play.emit({ type: "coinsRolled", skill: "pickpocket", coins });
      addDebt(play, thief, -coins.total, { reason: "pickpocket" });
    },
  },
  failed: {
    apply(play, thief) {
      play.emit({ type: "caughtStealing", who: thief.id });
      if (!testSkill(play, thief, "law")) countExtortion(play);
    },
  },
};
