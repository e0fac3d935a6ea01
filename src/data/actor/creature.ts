import { STARTING } from "../../rules/character/character.ts";
import { richText, text, whole } from "../fields.ts";
import { formatSchema } from "../format.ts";

const { fields } = foundry.data;

/** What characters and enemies have in common. */
export function creatureSchema() {
  return {
    ...formatSchema(),
    stamina: new fields.SchemaField({
      value: whole(STARTING.stamina, { min: 0 }),
      max: whole(STARTING.stamina, { min: 1 }),
    }),
    readied: text(),
    bonus: new fields.SchemaField({ strike: whole(0), save: whole(0) }),
    notes: richText(),
  };
}
