import { FOE_TRAITS, WEAPON_CHOICES } from "../../rules/combat/foe.ts";
import { TREASURE_TIERS } from "../../rules/debt/treasure.ts";
import { recordOf } from "../../rules/records.ts";
import { MAX_TYPED } from "../../rules/typed-number.ts";
import { someOf, text, tick, whole } from "../fields.ts";
import { creatureSchema } from "./creature.ts";

const { fields } = foundry.data;

export function enemySchema() {
  const coins = () => whole(0, { min: 0, max: MAX_TYPED });
  return {
    ...creatureSchema(),
    slug: text(),
    traits: new fields.SchemaField(recordOf(FOE_TRAITS, () => tick())),
    weaponChoices: someOf(WEAPON_CHOICES),
    ransomBonus: coins(),
    bounty: coins(),
    treasure: whole(0, { min: 0, max: TREASURE_TIERS.length }),
  };
}
