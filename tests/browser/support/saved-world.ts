import { readFileSync } from "node:fs";
import type { Tab } from "./table.ts";

export const FORMAT = 2;
export const UPGRADED = "This world is now saved in this version's format.";

export const asFile = (content) => ({
  name: "world.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(content)),
});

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

/** What Export the world saves. */
export async function savedFile(gm: Tab) {
  await gm.settled();
  await gm.sidebar("settings");
  const saving = gm.waitForEvent("download");
  // Play may have left a window over the button.
  await gm.getByRole("button", { name: "Export the world" }).dispatchEvent("click");
  return JSON.parse(readFileSync(await (await saving).path(), "utf8"));
}

/** The world as it is stored, before any data model has migrated or cleaned it. */
export const storedWorld = async (gm: Tab) => (await savedFile(gm)).world;
