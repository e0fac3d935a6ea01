import { addingEffect } from "../../platform/effects.ts";
import { systemPath } from "../../platform/system.ts";
import { numeral, t } from "../../platform/words.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import { askForm } from "./ask-form.ts";
import type { EffectOwner } from "./effects.ts";

const FIGHTING = { strike: "system.bonus.strike", save: "system.bonus.save", stamina: "system.stamina.max" };

const named = (keys: Record<string, string>) =>
  Object.entries(keys).map(([name, value]) => ({ value, label: t(`Effects.target.${name}`) }));

const ofSkills = (part: "rank" | "bonus") =>
  SKILLS.map((skill) => ({
    value: `system.skills.${skill}.${part}`,
    label: t(`Effects.target.${part}`, { skill: t(`Term.skill.${skill}`) }),
  })).sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));

/** A foe has neither Slots nor skills. An item may end up with anyone. */
function targetsFor({ type }: EffectOwner) {
  if (type === "enemy") return named(FIGHTING);
  return [...named({ ...FIGHTING, slots: "system.slots" }), ...ofSkills("bonus"), ...ofSkills("rank")];
}

/** Asks in the game's words, so that nobody has to know an attribute key. */
export async function askForEffect(parent: EffectOwner): Promise<void> {
  const targets = targetsFor(parent);
  const view = { yes: t("Effects.confirm"), targets, amount: 1 };
  const answer = await askForm<{ key: string; amount: number }>(t("Effects.add"), "items/ask-effect", view);
  const target = targets.find(({ value }) => value === answer?.key);
  if (!answer || !target) return;
  const name = t("Effects.name", { amount: numeral(answer.amount, true), target: target.label });
  const img = systemPath("assets/types/rune.svg");
  await ActiveEffect.create({ name, img, ...addingEffect(target.value, answer.amount) }, { parent });
}
