import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { MAX_RANK, SKILL_GROUPS, type Skill } from "../../rules/campaign/skills.ts";
import { equipmentFor, oddsOf } from "../../rules/character/skill-test.ts";
import { commandButton } from "../base/buttons.ts";
import { noChanceNote } from "../no-chance.ts";
import { figureOf, isPriced, SKILL_ICONS } from "./skill-looks.ts";

/** Two to a row, with the crafts last: they are seldom rolled. */
const GROUP_ORDER = ["social", "knavery", "survival", "mystical", "artisan"] as const;

/** Every skill under its group's heading, with whatever `rowOf` adds. */
export function skillGroups(rowOf: (skill: Skill, name: string) => object) {
  return GROUP_ORDER.map((group) => ({
    name: t(`Sheet.group.${group}`),
    skills: SKILL_GROUPS[group].map((skill) => {
      const name = t(`Term.skill.${skill}`);
      return { skill, name, icon: SKILL_ICONS[skill], about: t(`SkillHint.${skill}`), ...rowOf(skill, name) };
    }),
  }));
}

function skillRow(campaign: Campaign, character: Character, skill: Skill, name: string) {
  const { rank } = character.skills[skill];
  const { pips } = oddsOf(campaign, character, skill);
  const item = equipmentFor(character, skill)?.name;
  const whose = { who: character.id, skill };
  return {
    item,
    rank,
    trained: pips > 0,
    noChance: noChanceNote(campaign, character, skill),
    test: commandButton(name, "useSkill", whose),
    lower: commandButton("−", "setRank", { ...whose, rank: "down" }, { title: t("Sheet.lower", { name }) }),
    raise: commandButton(
      "+",
      "setRank",
      { ...whose, rank: "up" },
      { title: t("Sheet.raise", { name }), key: `raise-${skill}` },
    ),
    dots: Array.from({ length: rank + pips > 0 ? Math.max(MAX_RANK, pips) : 0 }, (_, dot) =>
      dot < rank ? "rank" : dot < pips ? "bonus" : "none",
    ),
    ...figureOf(skill, rank, pips),
    helper: t(isPriced(skill) ? "Sheet.helperOfTests" : "Sheet.helper", { item }),
  };
}

export function skillsView(campaign: Campaign, character: Character) {
  return skillGroups((skill, name) => skillRow(campaign, character, skill, name));
}
