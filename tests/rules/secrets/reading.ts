import { memoize } from "es-toolkit";
import { applyRule } from "../../../src/rules/apply-rule.ts";
import { emptyCampaign } from "../../../src/rules/campaign/campaign.ts";
import { recordedDice, seededDice } from "../../../src/rules/core/dice.ts";
import { refusalFor } from "../../../src/rules/secrets/refusals.ts";
import { cardFor } from "../../../tools/soak/audit/secrets.ts";
import { playCampaign } from "../../../tools/soak/campaign.ts";
import { Game } from "../../../tools/soak/game.ts";
import { PUBLIC_BY_GM } from "../../../tools/soak/users.ts";

export { cardFor };

/** A player to whom Foundry shows nobody but their own characters. */
export function aPlayer(id: string, ...own: string[]) {
  return { id, owns: (who) => own.includes(who), sees: (who) => own.includes(who), seesFight: () => false };
}

/** Plays a rule so that the same seed gives the same dice and the same new ids. */
export function act(before, rule, choice, { seed = 1, readers = [], ids = "new", overruled = false } = {}) {
  const dice = recordedDice(seededDice(seed));
  let count = 0;
  const means = { dice, readers, overruled, newId: () => `${ids}${++count}` };
  const outcome = applyRule(before, rule, choice, means);
  const subject = choice.who ?? "";
  return { ...outcome, before, after: outcome.campaign, rule, choice, subject, faces: dice.faces };
}

/** What a player hears back when the action is their own. */
export function answerTo(deed, player) {
  const refusal = refusalFor({ ...deed, campaign: deed.before, refused: deed.refused }, player);
  return refusal ? { refusal } : { card: cardFor(deed, player) };
}

/** The steps of a seeded table's first days, its trials among them. Each table is played once. */
export const someSteps = memoize((seed: number) => {
  const steps = [];
  playCampaign(seed, 16, { accepted: (step) => void steps.push(step), refused() {} });
  return steps;
});

/** Four characters in the first settlement of a new atlas, and a GM to send commands. */
export function aJourney(settings = {}) {
  const game = new Game(1);
  const send = (campaign, name, args = {}) =>
    game.play(campaign, { move: { name, args }, ...PUBLIC_BY_GM, overruled: false });
  const empty = emptyCampaign();
  Object.assign(empty.settings, settings);
  const unbegun = send(empty, "createRandom", { count: 4 }).after;
  return { send, unbegun, start: send(unbegun, "beginJourney").after };
}

/** That journey, with someone along for 5 a day. */
export function withHireling({ send, start }) {
  const { after } = send(start, "rollPerson");
  const [person] = Object.keys(after.people).slice(-1);
  return send(send(after, "editPerson", { person, facts: { wage: 5 } }).after, "takePerson", { person })
    .after;
}
