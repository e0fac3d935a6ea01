import { readFileSync } from "node:fs";
import { MIGRATIONS } from "../../../src/data/migrations.ts";
import type { Tab } from "./table.ts";

export const FORMAT_NOW = MIGRATIONS.length + 1;

export async function offerWorld(gm: Tab, file): Promise<void> {
  await gm.sidebar("settings");
  const choosing = gm.waitForEvent("filechooser");
  await gm.getByRole("button", { name: "Import a world" }).click();
  await (await choosing).setFiles(file);
}

export async function importWorld(gm: Tab, file): Promise<void> {
  await offerWorld(gm, file);
  await Promise.all([gm.waitForEvent("load"), gm.dialog.getByRole("button", { name: "Yes" }).click()]);
  await gm.ready();
  await gm.settled();
}

/** The world as it is stored, before any data model has migrated or cleaned it. */
export async function storedWorld(gm: Tab) {
  await gm.settled();
  await gm.sidebar("settings");
  const saving = gm.waitForEvent("download");
  await gm.getByRole("button", { name: "Export the world" }).click();
  return JSON.parse(readFileSync(await (await saving).path(), "utf8")).world;
}

/** Every `system` of an exported world, with the kind of document that it belongs to. */
export function systemsIn({ actors, items, scenes, combats, journal, messages }) {
  const deltas = scenes
    .flatMap(({ tokens }) => tokens)
    .map(({ actorId, delta }) => ({ ...delta, type: actors.find(({ _id }) => _id === actorId)?.type }));
  const documents = [
    ...[...actors, ...deltas].flatMap((actor) => [actor, ...(actor.items ?? [])]),
    ...items,
    ...combats.map((combat) => ({ ...combat, type: "combat" })),
    ...combats.flatMap(({ combatants }) => combatants.map((one) => ({ ...one, type: "combatant" }))),
    ...journal.flatMap(({ pages }) => pages),
    ...messages,
  ];
  return documents.filter(({ system }) => system).map(({ type, system }) => [type, system]);
}
