import { sumBy } from "es-toolkit";
import { numeral, t } from "../../platform/words.ts";
import { hasCount } from "../../rules/ambitions/ambitions.ts";
import { AMBITION_KINDS, GOALS, stockSteps, type AmbitionKind } from "../../rules/ambitions/catalog.ts";
import {
  hasReachedAmbition,
  markedOn,
  progressOn,
  stepsLeft,
  stepsOf,
} from "../../rules/ambitions/progress.ts";
import type { Ambition, AmbitionStep } from "../../rules/campaign/ambition.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { MAX_NAME_LENGTH, type Id } from "../../rules/core/actor.ts";
import { savingsOf } from "../../rules/trade/bank.ts";
import { commandButton } from "../base/buttons.ts";
import { askToDrop, retireButton } from "./actions.ts";
import { AMBITION_ICONS } from "./icons.ts";
import { ambitionName, goalText, stepText } from "./words.ts";

function offerView(who: Id, kind: AmbitionKind) {
  const title = ambitionName({ kind, title: "" });
  const steps = stockSteps(kind);
  const coins = sumBy(steps, ({ goal, count }) => (goal === "pay" ? count : 0));
  const look = { title: t("Ambition.takeNamed", { title }) };
  return {
    title,
    icon: AMBITION_ICONS[kind],
    about: t(`Ambition.kind.${kind}.about`),
    steps: [
      ...steps.filter(({ goal }) => goal !== "pay").map(goalText),
      t("Ambition.costs", { count: coins, coins: numeral(coins) }),
    ].join(" · "),
    take: commandButton(t("Ambition.take"), "takeAmbition", { who, kind }, look),
  };
}

function stepView(campaign: Campaign, character: Character, step: AmbitionStep & { key: string }) {
  const { key, goal, count } = step;
  const which = { who: character.id, step: key };
  const progress = progressOn(campaign, character, step);
  const [done, label, coins] = [progress === count, stepText(step), count - progress];
  const named = (words: string) => ({ title: t(`Ambition.${words}Named`, { text: label }) });
  const tick = done ? "reset" : "tick";
  const isCounted = hasCount(goal) && goal !== "pay";
  return {
    ...step,
    label,
    done,
    hasCount: hasCount(goal),
    detail: step.text && goal !== "tick" && goal !== "pay" ? goalText(step) : "",
    share: progress / count,
    progress: isCounted && t("Ambition.progress", { done: numeral(progress), count: numeral(count) }),
    price: goal === "pay" && numeral(done ? count : coins),
    pay:
      goal === "pay" &&
      !done &&
      commandButton(
        t("Ambition.pay"),
        "payAmbitionStep",
        { ...which, coins },
        {
          ...named("pay"),
          figure: numeral(coins),
          unavailable: savingsOf(campaign, character) < coins,
        },
      ),
    byHand: goal === "tick",
    tick:
      (goal === "tick" || game.user.isGM) &&
      (!done || markedOn(step) > 0) &&
      commandButton(t(`Ambition.${tick}`), "tickAmbitionStep", { ...which, done: !done }, named(tick)),
    remove: commandButton(t("Action.remove"), "removeAmbitionStep", which, {
      ...named("remove"),
      harmful: true,
    }),
  };
}

function heldView(campaign: Campaign, character: Character, ambition: Ambition) {
  const { kind, day } = ambition;
  const steps = stepsOf(ambition).map((step) => stepView(campaign, character, step));
  const reached = hasReachedAmbition(campaign, character);
  const savings = savingsOf(campaign, character);
  return {
    day,
    steps,
    reached,
    title: ambitionName(ambition),
    icon: AMBITION_ICONS[kind],
    about: kind !== "own" && t(`Ambition.kind.${kind}.about`),
    left: stepsLeft(campaign, character, ambition),
    savings: steps.some(({ pay }) => pay) && t("Ambition.savings", { coins: numeral(savings) }),
    own: kind === "own",
    mayWrite: kind === "own" || game.user.isGM,
    goals: GOALS.map((goal) => ({ value: goal, label: goalText({ goal, count: 1 }) })),
    drop: { label: t("Ambition.drop"), harmful: true, press: () => askToDrop(character.id) },
    retire: reached && retireButton(character),
  };
}

/** The tab of a character's sheet. There is none unless the world is living. */
export function ambitionView(campaign: Campaign, character: Character) {
  const { id, ambition, fate } = character;
  if (!campaign.settings.livingWorld || !(id in campaign.characters)) return undefined;
  return {
    alive: fate === "alive",
    limit: MAX_NAME_LENGTH,
    held: ambition && heldView(campaign, character, ambition),
    offers: ambition ? [] : AMBITION_KINDS.map((kind) => offerView(id, kind)),
  };
}
