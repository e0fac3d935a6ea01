import { mapValues, pick } from "es-toolkit";
import manifest from "../../../system.json" with { type: "json" };

type Defaults = Record<string, unknown>;

interface Registry {
  dataModels: Record<string, { cleanData(): Defaults }>;
}

/** By a computed path, because this code is checked without the types of Foundry or of the practice table. */
const load = (path: string): Promise<object> => import(new URL(`../../../${path}.ts`, import.meta.url).href);

/** Runs the system's data models on the practice table's fields, and keeps what they register. */
async function registeredModels(): Promise<Record<string, Registry>> {
  const registries: Record<string, Registry> = {};
  // The table reads which Foundry to imitate from the page's address.
  Object.assign(globalThis, { location: { search: "" } });
  const modules = ["model", "value-fields", "list-fields", "mapping-fields"].map((name) =>
    load(`table/foundry/data/${name}`),
  );
  const [abstract, ...fields] = await Promise.all(modules);
  Reflect.deleteProperty(globalThis, "location");
  Object.assign(globalThis, {
    foundry: { abstract, data: { fields: Object.assign({}, ...fields) } },
    CONFIG: new Proxy(registries, { get: (_, name: string) => (registries[name] ??= { dataModels: {} }) }),
  });
  ((await load("src/data/models")) as { registerModels(): void }).registerModels();
  return registries;
}

const DEFAULTS = mapValues(await registeredModels(), ({ dataModels }) =>
  mapValues(dataModels, (model) => model.cleanData()),
);

/** The content of template.json: each declared type's default data. */
export const TEMPLATE = mapValues(manifest.documentTypes, (types, documentName) => ({
  types: Object.keys(types),
  ...DEFAULTS[documentName],
}));

/** A document's `system`: its type's defaults, overlaid with as much of a rule's state as the type stores. */
export function systemData(documentName: "Actor" | "Item", type: string, state: object): Defaults {
  const defaults = DEFAULTS[documentName]?.[type];
  if (!defaults) throw new Error(`There is no data model for the ${documentName} type "${type}".`);
  return { ...defaults, ...pick(state as Defaults, Object.keys(defaults)) };
}
