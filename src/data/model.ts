/** A data model that is its schema and no more. */
export function modelOf<Schema extends foundry.data.fields.DataSchema>(schema: () => Schema) {
  return class SystemData extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return schema();
    }
  };
}
