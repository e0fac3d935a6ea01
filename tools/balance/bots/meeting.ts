import { fightIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { barsTheWay, type Encounter } from "../../../src/rules/campaign/encounter.ts";
import { matchAgainst } from "../../../src/rules/combat/odds/matches.ts";
import { startOdds } from "../../../src/rules/combat/odds/odds.ts";
import { groupMet } from "../../../src/rules/world/encounters/battle.ts";
import { encounterChoices, type EncounterAnswer } from "../../../src/rules/world/encounters/choices.ts";
import type { Seat } from "../seat.ts";
import type { Bot } from "./bot.ts";

/** A player is shown the odds from 10,000 fights. A bot makes do with winning 12 of 16, and one of the first 3. */
const TRIAL = { fights: 16, wins: 12, firstLook: 3 };

/** From the cheapest way past to the last resort. */
const WAYS_PAST: readonly EncounterAnswer[] = ["talk", "hide", "pay", "offer", "turnBack", "charm", "fight"];

/** Whether the party as it stands would likely beat those whom it has met. */
export function hasGoodOdds(known: Campaign, encounter: Encounter): boolean {
  const group = groupMet(known, encounter);
  const match = group && matchAgainst(known, group);
  if (!match) return false;
  const odds = startOdds(match, known.day);
  // It stops as soon as the rest could not change the answer.
  for (;;) {
    const { fights, win } = odds.run(1);
    const wins = Math.round(win * fights);
    if (wins === TRIAL.wins) return true;
    if (fights - wins > TRIAL.fights - TRIAL.wins || (wins === 0 && fights === TRIAL.firstLook)) return false;
  }
}

function fightItOut(seat: Seat): void {
  seat.send("runEnemies", { party: true });
  if (!fightIn(seat.known)?.aftermath) seat.send("rollAftermath", {});
  seat.send("applyAftermath", {});
}

/** It robs nobody, and takes any escort. Says whether it gave an answer. */
export function answer(seat: Seat, bot: Bot, encounter: Encounter): boolean {
  const choices = encounterChoices(seat.known, encounter);
  const isOpen = (wanted: EncounterAnswer) => choices.find(({ answer }) => answer === wanted);
  const attack = isOpen("fight") && bot.attacks(encounter) ? isOpen("fight") : undefined;
  const choice = attack ?? (barsTheWay(encounter) ? WAYS_PAST.map(isOpen).find(Boolean) : isOpen("escort"));
  if (!choice) return false;
  seat.send("answerEncounter", { id: encounter.id, ...choice });
  if (choice.answer === "fight") fightItOut(seat);
  return true;
}
