import { capitalize } from "es-toolkit";
import { asData, randomID, type Data } from "../../common/data.ts";
import type { Operation } from "../../server/protocol.ts";
import { getDocumentClass, type DocumentName } from "../core/config.ts";
import { client, game, ui } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { expandObject, isEmpty } from "../core/objects.ts";
import { ValidationError } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import type { Action } from "./base-document.ts";
import type { Document } from "./document.ts";

export interface RequestOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

export interface Request extends RequestOptions {
  action: Action;
  documentName: DocumentName;
  data?: Data[];
  updates?: Data[];
  ids?: string[];
}

/** A document and what to send for it; `undefined` when it was cancelled or invalid. */
type Step = { document: Document; entry: Data } | undefined;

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
function unlessInvalid<T>(documentName: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    ui.notifications.error(`${documentName} validation errors: ${error.message}`);
    console.error(error);
    return undefined;
  }
}

async function creation(
  { documentName, parent }: Request,
  given: Data | DataModel,
  options: Data,
): Promise<Step> {
  const data = given instanceof DataModel ? given.toObject() : expandObject(given);
  if (!options.keepId) delete data._id;
  const document = unlessInvalid(documentName, () => new (getDocumentClass(documentName))(data, { parent }));
  if (!document || Object.values(document.collections).some((children) => children.invalidDocumentIds.size))
    return undefined;
  if ((await document._preCreate(data, options, game.user)) === false) return undefined;
  if (!options.noHook && !Hooks.call(`preCreate${documentName}`, document, data, options, game.userId))
    return undefined;
  authorize(document, "create");
  const entry = document._source;
  entry._id ??= randomID();
  if (entry.ownership && !parent) asData(entry.ownership)[game.userId] ??= 3;
  return { document, entry };
}

async function update(request: Request, given: Data, options: Data): Promise<Step> {
  const document = existing(request, String(given._id));
  const changes = expandObject(given);
  if ((await document._preUpdate(changes, options, game.user)) === false) return undefined;
  if (
    !options.noHook &&
    !Hooks.call(`preUpdate${request.documentName}`, document, changes, options, game.userId)
  )
    return undefined;
  const { _id, ...difference } = unlessInvalid(request.documentName, () =>
    document.differenceFrom(changes, options),
  ) ?? { _id: null };
  if (_id === null) return undefined;
  if (!isEmpty(difference)) authorize(document, "update", difference);
  return { document, entry: isEmpty(difference) ? {} : { ...difference, _id: document.id } };
}

async function deletion(request: Request, id: string, options: Data): Promise<Step> {
  const document = existing(request, id);
  if ((await document._preDelete(options, game.user)) === false) return undefined;
  if (!options.noHook && !Hooks.call(`preDelete${request.documentName}`, document, options, game.userId))
    return undefined;
  authorize(document, "delete");
  return { document, entry: { _id: id } };
}

/** The steps that run on the requesting client alone. */
async function prepare(request: Request): Promise<{ operation: Operation; whole: boolean }> {
  const { action, documentName, parent, pack, data = [], updates = [], ids = [], ...given } = request;
  if (pack ?? parent?.pack)
    throw new Error(`You may not ${action} documents in the locked compendium "${pack ?? parent?.pack}".`);
  if (!parent && !game.collections.has(documentName))
    throw new Error(`A ${documentName} needs a parent document.`);
  const options: Data = { render: true, ...given, action, parent: parent ?? null };
  const siblings = parent
    ? () => parent.getEmbeddedCollection(documentName)
    : () => game.collections.get(documentName);
  const steps: Step[] = [];
  for (const entry of data) steps.push(await creation(request, entry, options));
  for (const entry of updates) steps.push(await update(request, entry, options));
  for (const id of options.deleteAll ? [...(siblings()?.keys() ?? [])] : ids)
    steps.push(await deletion(request, id, options));
  const kept = steps.filter((step) => step !== undefined).filter(({ entry }) => !isEmpty(entry));
  const entries = kept.map(({ entry }) => entry);
  const documents = kept.map(({ document }) => document);
  const preOperation = `_pre${capitalize(action)}Operation` as const;
  options.entries = entries;
  const allowed =
    !kept.length ||
    (await getDocumentClass(documentName)[preOperation](documents, options, game.user)) !== false;
  const { parent: _parent, entries: _entries, ...sent } = options;
  return {
    operation: {
      action,
      documentName,
      parentUuid: parent?.uuid ?? null,
      entries: allowed ? entries : [],
      options: sent,
    },
    whole: allowed && !steps.includes(undefined),
  };
}

async function send(operations: Operation[]): Promise<Document[][]> {
  const sent = operations.filter(({ entries }) => entries.length);
  const results = sent.length ? ((await client.connection.write(sent)) as Document[][]) : [];
  return operations.map((operation) => results[sent.indexOf(operation)] ?? []);
}

export async function modifyDocuments(request: Request): Promise<Document[]> {
  const { operation } = await prepare(request);
  return (await send([operation])).flat();
}

/** v14's all-or-nothing write: one cancelled or invalid entry cancels the batch, which then gives `[]`. */
export async function modifyBatch(requests: Request[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const request of requests) {
    const { operation, whole } = await prepare(request);
    if (!whole) return [];
    operations.push(operation);
  }
  return send(operations);
}
