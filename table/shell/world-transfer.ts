import { escape } from "es-toolkit";
import { asData, asList, deepClone, messageOf, type Data } from "../common/data.ts";
import { h } from "../common/dom.ts";
import { session } from "../common/session.ts";
import { DialogV2 } from "../foundry/applications/dialog.ts";
import { CONFIG, getDocumentClass, type DocumentName } from "../foundry/core/config.ts";
import { client, ui } from "../foundry/core/game.ts";
import { saveDataToFile } from "../foundry/core/routes.ts";
import { EmbeddedCollectionField } from "../foundry/data/document-fields.ts";
import { COLLECTIONS, type World } from "../server/protocol.ts";
import { storageTrouble } from "../server/store.ts";
import {
  freshWorld,
  isOversized,
  MOST_MEGABYTES,
  PRIMARY,
  readWorldFile,
  writeWorldFile,
} from "../server/world-file.ts";
import { VISITED } from "./sample-world.ts";

export function exportWorld(): void {
  const file = new Blob([writeWorldFile(client.connection.server.world, session.generation)]);
  const warning = `This world is over the ${MOST_MEGABYTES} MB that can be imported. Clear the chat, then export again.`;
  if (isOversized(file)) ui.notifications.warn(warning, { permanent: true });
  saveDataToFile(file, "application/json", `curved-sword-${new Date().toISOString().slice(0, 10)}.json`);
}

/** The system's data models give new data the latest format that they know. */
function isFromNewerSystem(documentName: DocumentName, { system }: Data): boolean {
  const [model] = Object.values(CONFIG[documentName].dataModels);
  return Number(asData(system).format) > Number(model?.cleanData().format);
}

/** Throws unless every document would open. */
function checkDocuments(documentName: DocumentName, list: unknown): void {
  const documentClass = getDocumentClass(documentName);
  for (const source of asList(list)) {
    try {
      documentClass.schema.checked(source, {});
    } catch (cause) {
      if (isFromNewerSystem(documentName, source))
        throw new Error("It was saved by a newer Curved Sword. Update this one to open it.", { cause });
      const which = `${documentName} "${String(source.name ?? source._id)}"`;
      throw new Error(`The file is damaged in the ${which}: ${messageOf(cause)}.`, { cause });
    }
    for (const [name, field] of documentClass.schema.entries()) {
      if (field instanceof EmbeddedCollectionField) checkDocuments(field.documentName, source[name]);
    }
  }
}

const WARNING =
  "<p>This replaces the current world in every tab. Export it first if you want to keep it.</p>";

async function replaceWorld(world: World): Promise<void> {
  try {
    await client.connection.replaceWorld(world);
  } catch (fault) {
    ui.notifications.error(`${escape(storageTrouble(fault))}, so the world stays as it was.`, {
      permanent: true,
    });
  }
}

async function importWorld(file: File): Promise<void> {
  try {
    const world = await readWorldFile(file, session.generation);
    for (const name of PRIMARY) checkDocuments(name, deepClone(world[COLLECTIONS[name]]));
    const isSure = await DialogV2.confirm({ window: { title: "Import this world?" }, content: WARNING });
    if (isSure) await replaceWorld(world);
  } catch (error) {
    ui.notifications.error(escape(`${file.name} was not imported. ${messageOf(error)}`), { permanent: true });
  }
}

export function chooseWorldFile(): void {
  const onchange = () => input.files?.[0] && importWorld(input.files[0]);
  const input: HTMLInputElement = h("input", { type: "file", accept: ".json,application/json", onchange });
  input.click();
}

export async function resetWorld(): Promise<void> {
  const empty: World = { ...freshWorld(), settings: [VISITED] };
  const buttons = [
    { action: "sample", label: "Sample world", callback: freshWorld },
    { action: "empty", label: "Empty world", callback: () => empty },
    { action: "cancel", label: "Cancel", default: true, callback: () => false },
  ];
  const world = await DialogV2.wait({
    window: { title: "Start again?" },
    position: { width: 440 },
    content: WARNING,
    buttons,
  });
  if (world) await replaceWorld(world as World);
}
