import { limitAsync } from "es-toolkit";
import { isRunner } from "../../commands/engine/tabs.ts";
import { isByCommand } from "../../commands/engine/write.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { today } from "../../rules/campaign.ts";

const SECONDS_A_DAY = 24 * 60 * 60;

/**
 * Moves Foundry's clock by as many days as the party's day moves, so backwards on an undo. It moves the clock
 * and never sets it, which leaves the date and hour to the GM and to calendar modules.
 */
export function registerWorldTime(): void {
  let day: number | undefined;
  let behind = 0;
  // Each advance adds to the time that it reads, so two at once would lose one.
  const advance = limitAsync(async (days: number) => {
    behind += days;
    try {
      await game.time.advance(behind * SECONDS_A_DAY);
      behind = 0;
    } catch (error) {
      console.warn("Curved Sword | The clock could not be moved. It will catch up with the next day.", error);
    }
  }, 1);
  const follow = (actor: Actor.Implementation, keepInStep: boolean): void => {
    if (!actor.is("party") || day === undefined) return;
    const passed = today(readCampaign()) - day;
    day += passed;
    if (passed !== 0 && keepInStep && isRunner()) void advance(passed);
  };
  Hooks.once("ready", () => void (day = today(readCampaign())));
  Hooks.on("updateActor", (actor) => follow(actor, true));
  // Importing or deleting a party by hand is no passage of time.
  Hooks.on("createActor", (actor, options) => follow(actor, isByCommand(options)));
  Hooks.on("deleteActor", (actor, options) => follow(actor, isByCommand(options)));
}
