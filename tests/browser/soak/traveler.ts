// Runs in a lone GM's tab: the rules' bot plays one long campaign through the real commands.
import { storedDay } from "../../../src/commands/stores/calendar.ts";
import { readCampaign } from "../../../src/commands/stores/campaign.ts";
import { fightIn } from "../../../src/rules/campaign/campaign.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { nextMove } from "../../../tools/soak/next-move/choose.ts";
import { randomMove } from "../../../tools/soak/random-moves/choose.ts";
import { Random } from "../../../tools/soak/random.ts";

const STYLE = { usesAtlas: true, gmEdits: false, size: 4 };
const MOST_REFUSALS = 200;

const random = new Random(1);

/** Nobody is fighting, being met or being followed, so that the next step is like any other. */
function isCalm(): boolean {
  const campaign = readCampaign();
  const { encounters, pursuers } = journeyIn(campaign);
  return !fightIn(campaign) && encounters.length + pursuers.length === 0 && membersOf(campaign).length === 4;
}

/** Plays to the first calm morning from this day on. Gives that day, and the number of commands carried out. */
export async function playUntil(day: number) {
  const dice = new Random(day);
  CONFIG.Dice.randomUniform = () => dice.between(1, 2 ** 30) / (2 ** 30 + 1);
  for (let done = 0, refused = 0; ;) {
    const campaign = readCampaign();
    const aside = random.oneIn(fightIn(campaign) ? 8 : 3) && randomMove(campaign, random, STYLE);
    const { name, args } = aside || nextMove(campaign, random, STYLE);
    const result = await game.system.api.run(name, structuredClone(args));
    if (result.refusal?.reason === "crashed" || refused === MOST_REFUSALS)
      throw new Error(`Day ${storedDay()}, ${name}: ${JSON.stringify(result)}`);
    [done, refused] = result.ok ? [done + 1, 0] : [done, refused + 1];
    if (result.ok && name === "endDay" && storedDay() >= day && isCalm()) return { day: storedDay(), done };
    for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
    // A chat log that is never reloaded would be most of the cost, and Foundry trims its own.
    for (const card of [...document.querySelectorAll(".chat-log > *")].slice(0, -50)) card.remove();
  }
}

export const someMember = (): string => membersOf(readCampaign())[0].id;
