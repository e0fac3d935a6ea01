import { asData, isData } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { DialogV2 } from "../../foundry/applications/dialog.ts";
import { CONFIG, getDocumentClass, type DocumentName } from "../../foundry/core/config.ts";
import { game } from "../../foundry/core/game.ts";
import type { Document } from "../../foundry/documents/document.ts";
import { formGroup, select } from "./fields.ts";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

export async function askToCreate(documentName: DocumentName): Promise<void> {
  const types = Object.entries(CONFIG[documentName].typeLabels).map(([type, key]) => [
    type,
    game.i18n.localize(key),
  ]);
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { name: "name", placeholder: `New ${documentName}`, autofocus: true })),
    types.length > 0 && formGroup("Type", select("type", Object.fromEntries(types))),
  );
  const title = `Create ${documentName}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!isData(answer)) return;
  const name = String(answer.name).trim() || `New ${documentName}`;
  await getDocumentClass(documentName).create({ ...answer, name }, { renderSheet: true });
}

export async function askToDelete(document: Document): Promise<void> {
  const content = h("div", {}, h("p", {}, `${document.name} will be deleted for good.`));
  if (await DialogV2.confirm({ window: { title: `Delete this ${document.documentName}?` }, content }))
    await document.delete();
}

export async function askOwnership(document: Document): Promise<void> {
  const rows = game.users.players.map((user) =>
    formGroup(user.name, select(user.id, LEVELS, document.getUserLevel(user))),
  );
  const answer = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: h("div", {}, ...rows),
  });
  if (answer) await document.update({ ownership: asData(answer) });
}
