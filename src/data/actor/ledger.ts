import { text, whole } from "../fields.ts";

const { fields } = foundry.data;

export function ledgerField() {
  return new fields.TypedObjectField(
    new fields.SchemaField({
      order: whole(1),
      day: whole(1),
      amount: whole(0),
      reason: text("byHand"),
      subject: text(),
      count: whole(1),
      payment: text(),
    }),
  );
}
