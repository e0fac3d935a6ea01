import { dotted, listed, numeral, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import type { Creature, Id } from "../../rules/core/actor.ts";
import { armorWorn, savesOn, weaponInHand } from "../../rules/items/arms.ts";
import type { Item } from "../../rules/items/item.ts";
import { takesSlot } from "../../rules/items/slots.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { isPriced } from "../character/skill-looks.ts";
import { slotActionFor } from "./slot-actions.ts";

function detailsOf(item: Item, holder: Creature): (string | false)[] {
  switch (item.type) {
    case "weapon":
      return [
        item.id === weaponInHand(holder)?.id && t("Slots.inHand"),
        t("Slots.hitsOn", { need: item.hitsOn - item.strikeBonus }),
        item.coating !== "none" && t(`Slots.coated.${item.coating}`),
      ];
    case "armor":
      if (item.shield) return [t("Slots.shield", { bonus: numeral(item.saveBonus, true) })];
      return [
        item.id === armorWorn(holder)?.id && t("Slots.worn"),
        t("Slots.savesOn", { need: savesOn(item) }),
      ];
    case "mount":
      return [t("Slots.speed", { count: item.speed })];
    case "good":
      return [t("Slots.good"), item.paid !== null && t("Slots.paid", { coins: numeral(item.paid) })];
    case "rune":
      return [t(item.memorised ? "Slots.memorised" : "Slots.rubbing")];
    case "captive":
      return [t(item.ransomBonus ? "Slots.ransomPlus" : "Slots.ransom", { bonus: item.ransomBonus })];
    case "gear":
      return [item.venom !== "none" && t("Slots.dose")];
    case "vocation":
      return [];
  }
}

/** The line under an item's name: "In hand · hits on 3+". */
function statusOf(item: Item, holder: Creature & Partial<Pick<Character, "skills">>): string {
  const helped = SKILLS.filter((skill) => holder.skills?.[skill].item === item.id).map((skill) => {
    const name = t(`Term.skill.${skill}`);
    return isPriced(skill) ? t("Slots.testsOf", { skill: name }) : name;
  });
  const line = dotted(
    ...detailsOf(item, holder),
    helped.length > 0 && t("Slots.helps", { skills: listed(helped) }),
  );
  return line.charAt(0).toLocaleUpperCase(game.i18n.lang) + line.slice(1);
}

export function dropButton(label: string, who: Id, { id: item, name }: Item): Button {
  const title = t("Slots.actOn", { action: label, item: name });
  return commandButton(label, "dropItem", { who, item }, { title, harmful: true });
}

/** What `{{> cs-slot}}` draws for each thing carried. */
export function slotRows(holder: Creature, campaign: Campaign) {
  const who = holder.id;
  return holder.items.filter(takesSlot).map((item) => {
    const use = slotActionFor(item, holder, campaign);
    const shift = (label: string, step: "up" | "down") =>
      commandButton(
        label,
        "shiftItem",
        { who, item: item.id, step },
        { title: t(`Slots.${step}`, { item: item.name }) },
      );
    return {
      item,
      status: statusOf(item, holder),
      use: { ...use, key: `use-${item.id}`, title: t("Slots.actOn", { action: use.label, item: item.name }) },
      up: shift("↑", "up"),
      down: shift("↓", "down"),
      drop: dropButton(t("Slots.drop"), who, item),
    };
  });
}
