import { capitalize, omit } from "es-toolkit";
import { asList, type Data } from "../../common/data.ts";
import type { Operation } from "../../server/protocol.ts";
import { getDocumentClass, type DocumentName } from "../core/config.ts";
import { client, game } from "../core/game.ts";
import { isEmpty } from "../core/objects.ts";
import type { Action } from "./base-document.ts";
import type { Document } from "./document.ts";
import { creation, deletion, update, type Step } from "./pre-steps.ts";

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

function assertWritable({ action, documentName, parent, pack = parent?.pack }: Request): void {
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  if (!parent && !game.collections.has(documentName))
    throw new Error(`A ${documentName} needs a parent document.`);
}

function idsToDelete({ documentName, parent, deleteAll, ids = [] }: Request): string[] {
  if (!deleteAll) return ids;
  return [
    ...((parent?.getEmbeddedCollection(documentName) ?? game.collections.get(documentName))?.keys() ?? []),
  ];
}

/** Runs the steps that belong to the requesting client alone. `whole` is false if any entry was dropped. */
async function prepare(request: Request): Promise<{ operation: Operation; whole: boolean }> {
  assertWritable(request);
  const { documentName, pack, data = [], updates = [], ids, ...given } = request;
  const { action, parent = null } = request;
  const options: Data = { render: true, ...given, parent };
  const steps: Step[] = [];
  for (const entry of data) steps.push(await creation(request, entry, options));
  for (const entry of updates) steps.push(await update(request, entry, options));
  for (const id of idsToDelete(request)) steps.push(deletion(request, id, options));

  const kept = steps.filter((step) => step !== undefined).filter(({ entry }) => !isEmpty(entry));
  const documents = kept.map(({ document }) => document);
  const entries = kept.map(({ entry }) => entry);
  const preOperation = `_pre${capitalize(action)}Operation` as const;
  const verdict =
    entries.length &&
    (await getDocumentClass(documentName)[preOperation](documents, options, game.user, entries));
  const operation = {
    action,
    documentName,
    parentUuid: parent?.uuid ?? null,
    options: omit(options, ["parent"]),
  };
  if (verdict === false) return { operation: { ...operation, entries: [] }, whole: false };
  return { operation: { ...operation, entries }, whole: !steps.includes(undefined) };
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

function assertIndependent(requests: Request[]): void {
  const made = (name: DocumentName) =>
    requests.flatMap(({ documentName, data = [] }) => (documentName === name ? data : []));
  const tokens = [...made("Token"), ...made("Scene").flatMap(({ tokens }) => asList(tokens))];
  if (tokens.some(({ actorId }) => made("Actor").some(({ _id }) => _id === actorId)))
    throw new Error("A batched operation cannot refer to the result of an earlier one.");
}

/** v14's all-or-nothing write: one cancelled or invalid entry cancels the batch, which then gives `[]`. */
export async function modifyBatch(requests: Request[]): Promise<Document[][]> {
  assertIndependent(requests);
  const operations: Operation[] = [];
  for (const request of requests) {
    const { operation, whole } = await prepare(request);
    if (!whole) return [];
    operations.push(operation);
  }
  return send(operations);
}
