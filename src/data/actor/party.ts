import { newParty } from "../../rules/character/party.ts";
import { ANSWERS } from "../../rules/oracle.ts";
import { oneOf, richText, text, tick, whole } from "../fields.ts";
import { formatSchema } from "../format.ts";
import { ledgerField } from "./ledger.ts";

const { fields } = foundry.data;

export function partySchema() {
  const { day, agentsOn } = newParty("", []);
  return {
    ...formatSchema(),
    members: new fields.ArrayField(text()),
    day: whole(day, { min: 1 }),
    agentsOn: whole(agentsOn, { min: 1 }),
    atCollector: tick(),
    ledger: ledgerField(),
    questions: new fields.TypedObjectField(
      new fields.SchemaField({
        order: whole(1),
        day: whole(1),
        entry: whole(0),
        question: text(),
        readers: new fields.ArrayField(text()),
        answer: oneOf(ANSWERS),
      }),
    ),
    notes: richText(),
  };
}
