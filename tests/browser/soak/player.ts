// Runs in a tab: the rules' bot looks at the real world, and acts on it as this tab's user.
import { readCampaign } from "../../../src/commands/stores/campaign.ts";
import { membersOf } from "../../../src/rules/character/party.ts";
import { isVerdict } from "../../../src/rules/character/turned-verdicts.ts";
import { Chance } from "../../../tools/soak/chance.ts";
import { onward } from "../../../tools/soak/onward/choose.ts";
import { whim } from "../../../tools/soak/whims/choose.ts";
import { flawIn, wordsOf } from "./wording.ts";

function secondThought(chance: Chance) {
  const cards = game.messages.contents
    .slice(-6)
    .filter((card) => card.type === "card" && (game.user.isGM || card.isAuthor));
  const [card] = chance.any(cards.filter(({ system }) => system.undoable));
  if (!card) return undefined;
  const verdicts = card.system.events.filter(isVerdict).length;
  if (game.user.isGM && verdicts > 0 && chance.oneIn(2)) {
    const verdict = { nth: chance.between(0, verdicts - 1), passed: chance.oneIn(2) };
    return { name: "turnVerdict", args: { id: card.id, ...verdict } };
  }
  const offer = card.system.events.find(({ type }) => type === "rerollOffered");
  if (!offer) return { name: "undo", args: { id: card.id } };
  return { name: "reroll", args: { id: card.id, who: offer.who, nth: offer.nth, way: offer.ways[0] } };
}

/** The next thing that this user thinks of doing. Players mostly mind their own characters. */
export function choose(seed: number) {
  const chance = new Chance(seed);
  const campaign = readCampaign();
  const { isGM } = game.user;
  const own = membersOf(campaign).filter(({ id }) => game.actors.get(id).isOwner);
  const habits = { mapped: true, meddles: isGM, size: 4 };
  if (own.length === 0) return { name: "createRandom", args: { count: 1 } };
  if (chance.oneIn(7)) return secondThought(chance);
  if (chance.oneIn(isGM ? 4 : 2)) return whim(campaign, chance, habits, own);
  const move = onward(campaign, chance, habits);
  const isForAnother = "who" in move.args && !own.some(({ id }) => id === move.args.who);
  return isGM || !isForAnother || chance.oneIn(5) ? move : whim(campaign, chance, habits, own);
}

export function flawsOnScreen(): string[] {
  return [...document.querySelectorAll(".curved-sword")].flatMap((element) => flawIn(wordsOf(element)) ?? []);
}

export { readCampaign };
