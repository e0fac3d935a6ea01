import { packUuid } from "../../data/compendia.ts";
import { itemName, listed, numeral, t } from "../../platform/words.ts";
import { FOE_TRAITS, WEAPON_CHOICES, type Foe } from "../../rules/campaign/foe.ts";
import { STOCK } from "../../rules/items/stock.ts";

const ARMS: readonly string[] = ["weapon", "armor", "mount"];

/** What a foe can be given without dragging: the GM's own arms first, then the stock ones. */
export function armory(): { uuid: string; name: string }[] {
  const own = game.items
    .filter(({ type, visible }) => visible && ARMS.includes(type))
    .map(({ uuid, name }) => ({ uuid, name }));
  const stock = [...STOCK.values()].filter(({ type }) => ARMS.includes(type));
  return [...own, ...stock.map(({ slug }) => ({ uuid: packUuid("equipment", slug), name: itemName(slug) }))];
}

export function natureView({ traits, weaponChoices, ransomBonus, bounty, treasure, bonus }: Foe): object {
  const choices = WEAPON_CHOICES.map((value) => ({
    value,
    label: t(`Enemy.choice.${value}`),
    on: weaponChoices.includes(value),
  }));
  const rolled = choices.filter(({ on }) => on).map(({ label }) => label);
  const numbers = Object.entries({ bounty, strikeBonus: bonus.strike, saveBonus: bonus.save })
    .filter(([, value]) => value !== 0)
    .map(([key, value]) => ({ name: t(`Enemy.${key}`), value: numeral(value, true) }));
  return {
    numbers: treasure ? [...numbers, { name: t("Enemy.treasure"), value: numeral(treasure) }] : numbers,
    choices,
    rolls: t("Enemy.rolls", { choices: listed(rolled, "disjunction") }),
    traits: FOE_TRAITS.map((key) => ({
      key,
      on: traits[key],
      name: t(`Enemy.trait.${key}.name`),
      hint: t(`Enemy.trait.${key}.hint`, { bonus: ransomBonus > 0 ? `+${ransomBonus}` : "" }),
    })),
    plain: numbers.length === 0 && !treasure && !Object.values(traits).includes(true),
  };
}
