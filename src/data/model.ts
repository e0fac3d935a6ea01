import { migrate } from "./format.ts";
import type { Kind } from "./migrations.ts";

/** A data model that is its schema and its migrations, and no more. */
export function modelOf<Schema extends foundry.data.fields.DataSchema>(kind: Kind, schema: () => Schema) {
  return class SystemData extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return schema();
    }

    static override migrateData(source: Record<string, unknown>) {
      migrate(kind, source);
      return super.migrateData(source);
    }
  };
}
