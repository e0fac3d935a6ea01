import { capitalize, escape } from "es-toolkit";
import { asData, randomID, type Data } from "../../common/data.ts";
import { getDocumentClass } from "../core/config.ts";
import { game, ui } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { expandObject, isEmpty } from "../core/objects.ts";
import { ValidationError } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import type { Action } from "./base-document.ts";
import type { Document } from "./document.ts";
import type { Request } from "./requests.ts";

/** A document and what to send for it, which is empty if nothing changes; `undefined` if cancelled or invalid. */
export type Step = { document: Document; entry: Data } | undefined;

function authorize(document: Document, action: Action, changes?: Data): void {
  if (document.canUserModify(game.user, action, changes)) return;
  throw new Error(
    `User ${game.user.name} lacks permission to ${action} ${document.documentName} [${document.id}]`,
  );
}

function existing({ documentName, parent }: Request, id: string): Document {
  const document = parent
    ? parent.getEmbeddedDocument(documentName, id)
    : game.collections.get(documentName)?.get(id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped; the request does not reject. */
function unlessInvalid<T>({ documentName }: Request, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    ui.notifications.error(escape(`${documentName} validation errors: ${error.message}`));
    console.error(error);
    return undefined;
  }
}

/** Hooks are not awaited, so only one that returns `false` at once can cancel. */
function hooksAllow({ action, documentName, noHook }: Request, ...args: unknown[]): boolean {
  return Boolean(noHook) || Hooks.call(`pre${capitalize(action)}${documentName}`, ...args, game.userId);
}

const hasInvalidChildren = ({ collections }: Document): boolean =>
  Object.values(collections).some((children) => children.invalidDocumentIds.size);

export async function creation(request: Request, given: Data | DataModel, options: Data): Promise<Step> {
  const { documentName, parent, keepId } = request;
  const data = given instanceof DataModel ? given.toObject() : expandObject(given);
  if (!keepId) delete data._id;
  const document = unlessInvalid(request, () => new (getDocumentClass(documentName))(data, { parent }));
  if (!document || hasInvalidChildren(document)) return undefined;
  if ((await document._preCreate(data, options, game.user)) === false) return undefined;
  if (!hooksAllow(request, document, data, options)) return undefined;
  authorize(document, "create");
  const entry = document._source;
  entry._id ??= randomID();
  if (entry.ownership && !parent) asData(entry.ownership)[game.userId] ??= 3;
  return { document, entry };
}

export async function update(request: Request, given: Data, options: Data): Promise<Step> {
  const document = existing(request, String(given._id));
  const changes = expandObject(given);
  if ((await document._preUpdate(changes, options, game.user)) === false) return undefined;
  if (!hooksAllow(request, document, changes, options)) return undefined;
  const difference = unlessInvalid(request, () => document.differenceFrom(changes, options));
  if (!difference) return undefined;
  delete difference._id;
  if (isEmpty(difference)) return { document, entry: {} };
  authorize(document, "update", difference);
  return { document, entry: { ...difference, _id: document.id } };
}

export function deletion(request: Request, id: string, options: Data): Step {
  const document = existing(request, id);
  if (!hooksAllow(request, document, options)) return undefined;
  authorize(document, "delete");
  return { document, entry: { _id: id } };
}
