import type { Ambition, AmbitionStep } from "../campaign/ambition.ts";
import { requireNoFight, requirePartyFree } from "../campaign/busy.ts";
import { characterOf } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { storyMoment } from "../campaign/chronicle.ts";
import { isMember } from "../campaign/party.ts";
import { retire } from "../character/membership.ts";
import type { Id } from "../core/actor.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { addDebt, debtOf, restOnLedger } from "../debt/ledger.ts";
import { savingsOf } from "../trade/bank.ts";
import { stockSteps, type Goal } from "./catalog.ts";
import { markRunes, markStep } from "./marking.ts";
import { hasReachedAmbition, markedOn, stepsOf } from "./progress.ts";

const MAX_STEPS = 12;

interface Whose {
  who: Id;
}

interface Which extends Whose {
  step: string;
}

function hopefulOf(play: Play, who: Id): Character {
  if (!play.campaign.settings.livingWorld) refuse({ reason: "ambitionsOff" });
  const character = characterOf(play.campaign, who);
  if (character.fate !== "alive") forbid(play, { reason: "notAlive", who });
  return character;
}

function ambitionOf({ id: who, ambition }: Character): Ambition {
  return ambition ?? refuse({ reason: "noAmbition", who });
}

function stepOf(character: Character, key: string): AmbitionStep {
  const { steps } = ambitionOf(character);
  return (Object.hasOwn(steps, key) && steps[key]) || refuse({ reason: "ambitionStepGone" });
}

export function takeAmbition(
  play: Play,
  { who, kind, title }: Whose & Pick<Ambition, "kind" | "title">,
): void {
  const character = hopefulOf(play, who);
  if (character.ambition) refuse({ reason: "hasAmbition", who });
  if (kind === "own" && !title) refuse({ reason: "ambitionNeedsWords" });
  const steps = (kind === "own" ? [] : stockSteps(kind)).map(
    ({ key, ...step }, place): [string, AmbitionStep] => [
      key,
      { ...step, order: place + 1, text: "", marks: {} },
    ],
  );
  character.ambition = { kind, title, ...storyMoment(play.campaign), steps: Object.fromEntries(steps) };
  play.emit({ type: "ambitionTaken", who, kind, title });
  markRunes(play, character);
}

/** What was paid toward it stays spent. */
export function dropAmbition(play: Play, { who }: Whose): void {
  const character = hopefulOf(play, who);
  const { kind, title } = ambitionOf(character);
  character.ambition = null;
  play.emit({ type: "ambitionDropped", who, kind, title });
}

/** With no words, a stock ambition has its own name again. */
export function renameAmbition(play: Play, { who, title }: Whose & { title: string }): void {
  const ambition = ambitionOf(hopefulOf(play, who));
  if (ambition.kind === "own" && !title) refuse({ reason: "ambitionNeedsWords" });
  ambition.title = title;
}

/** Some steps are only done or not. */
export function hasCount(goal: Goal): boolean {
  return goal !== "tick" && goal !== "clear";
}

/** The others can be worded from their goal. */
function needsWords(goal: Goal): boolean {
  return goal === "tick" || goal === "pay";
}

export function addAmbitionStep(
  play: Play,
  { who, goal, count, text }: Whose & Pick<AmbitionStep, "goal" | "count" | "text">,
): void {
  const character = hopefulOf(play, who);
  const ambition = ambitionOf(character);
  const steps = stepsOf(ambition);
  if (steps.length >= MAX_STEPS) refuse({ reason: "tooManySteps", limit: MAX_STEPS });
  if (!text && needsWords(goal)) refuse({ reason: "ambitionNeedsWords" });
  const order = (steps.at(-1)?.order ?? 0) + 1;
  ambition.steps[play.newId()] = { order, goal, count: hasCount(goal) ? count : 1, text, marks: {} };
  markRunes(play, character);
}

export function editAmbitionStep(
  play: Play,
  { who, step: key, text, count }: Which & { text?: string | undefined; count?: number | undefined },
): void {
  const character = hopefulOf(play, who);
  const step = stepOf(character, key);
  const { kind } = ambitionOf(character);
  const isStock = kind !== "own" && stockSteps(kind).some((stock) => stock.key === key);
  if (text === "" && needsWords(step.goal) && !isStock) refuse({ reason: "ambitionNeedsWords" });
  if (text !== undefined) step.text = text;
  if (count !== undefined && hasCount(step.goal)) step.count = count;
}

export function removeAmbitionStep(play: Play, { who, step }: Which): void {
  const character = hopefulOf(play, who);
  stepOf(character, step);
  delete ambitionOf(character).steps[step];
}

/** Says that a step is done, whatever has been counted, or begins it again from nothing. */
export function tickAmbitionStep(play: Play, { who, step: key, done }: Which & { done: boolean }): void {
  const character = hopefulOf(play, who);
  const step = stepOf(character, key);
  const { goal, count, text } = step;
  const left = count - markedOn(step);
  if (done && left > 0) markStep(play, character, key, play.newId(), left);
  if (done || Object.keys(step.marks).length === 0) return;
  step.marks = {};
  play.emit({ type: "ambitionStepReset", who, key, goal, count, text });
}

/** It is paid out of savings: nobody lends for a dream. `coins` is the price that the sender saw. */
export function payAmbitionStep(play: Play, { who, step: key, coins }: Which & { coins: number }): void {
  const character = hopefulOf(play, who);
  const step = stepOf(character, key);
  if (step.goal !== "pay") refuse({ reason: "ambitionStepGone" });
  const price = step.count - markedOn(step);
  if (price <= 0) refuse({ reason: "ambitionStepDone" });
  if (price !== coins) refuse({ reason: "priceChanged", seen: coins, now: price });
  requireNoFight(play, [who]);
  const savings = savingsOf(play.campaign, character);
  if (savings < price) forbid(play, { reason: "tooFewSavings", who, savings });
  restOnLedger(play, character);
  addDebt(play, character, price, { reason: `ambition.${step.text ? "own" : key}`, subject: step.text });
  markStep(play, character, key, play.newId(), price);
}

/** They leave the party with their share, and the chronicle has their epilogue. `user` may rewrite it later. */
export function retireCharacter(
  play: Play,
  { who, text, user }: Whose & { text: string; user: string },
): void {
  const { campaign } = play;
  const character = hopefulOf(play, who);
  if (character.fate !== "alive") refuse({ reason: "notAlive", who });
  const { kind, title } = ambitionOf(character);
  if (!hasReachedAmbition(campaign, character)) forbid(play, { reason: "ambitionNotReached", who });
  const debt = debtOf(campaign, character);
  if (debt > 0) forbid(play, { reason: "retiringInDebt", who, debt });
  if (isMember(campaign, who)) requirePartyFree(play);
  requireNoFight(play, [who]);
  restOnLedger(play, character);
  play.restOn(who, "ambition");
  play.emit({ type: "retired", who, kind, title });
  retire(play, character, "retired", { ambition: kind, title, text, user });
}
