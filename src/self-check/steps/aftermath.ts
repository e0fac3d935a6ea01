import { aftermathWindow } from "../../apps/aftermath/window.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { fightIn } from "../../rules/campaign/campaign.ts";
import { eventually, expect, opens, run, type Step } from "../check.ts";
import { aSkirmish } from "./fight.ts";

export const AFTERMATH_STEPS: Step[] = [
  {
    name: "Odds from a worker; an aftermath, and undo",
    async run() {
      await aSkirmish();
      const odds = document.body.appendChild(
        Object.assign(document.createElement("cs-odds"), { hidden: true }),
      );
      await eventually(() => odds.querySelector("strong"), "the chance to win").finally(() => odds.remove());
      await run("endFight", { winner: null });
      await run("rollAftermath", {});
      await opens(aftermathWindow, ".cs-fates");
      const { id } = await run("applyAftermath", {});
      expect(!fightIn(readCampaign()), "the fight to be closed");
      await run("undo", { id });
      expect(fightIn(readCampaign())?.aftermath, "the aftermath to wait again");
    },
  },
];
