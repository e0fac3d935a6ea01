import { partition } from "es-toolkit";
import { isV14 } from "./system.ts";

/** Any document, as seen by code that handles every kind alike. */
export interface AnyDocument {
  readonly id: string | null;
  readonly uuid: string;
  readonly documentName: string;
  readonly parent: AnyDocument | null;
  readonly _source: object;
  toObject(): object;
}

export type Operation = { documentName: string; parent: AnyDocument | null } & (
  | { action: "create"; data: object[]; keepId: true }
  | { action: "update"; updates: object[] }
  | { action: "delete"; ids: string[] }
);

interface AnyDocumentClass {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

/** A document of this world. Those in compendia must be awaited with `fromUuid`. */
export function worldDocument(uuid: string): AnyDocument | null {
  return fromUuidSync(uuid, { strict: false }) as AnyDocument | null;
}

/** The entry of an update that removes the key at `path`. */
export function deletion(path: string): [string, unknown] {
  if (!isV14()) return [path.replace(/[^.]+$/, "-=$&"), null];
  return [path, new (foundry.data as typeof foundry.data & V14.Data).operators.ForcedDeletion()];
}

function performAlone(operation: Operation, options: object): Promise<unknown> {
  const documents = getDocumentClass(operation.documentName as "Actor") as AnyDocumentClass;
  const context = { ...options, parent: operation.parent };
  switch (operation.action) {
    case "create":
      return documents.createDocuments(operation.data, { ...context, keepId: true });
    case "update":
      return documents.updateDocuments(operation.updates, context);
    case "delete":
      return documents.deleteDocuments(operation.ids, context);
  }
}

/** Side by side, except that a token waits for a new actor: made before its actor, it would have none. */
function performApart(operations: Operation[], options: object): Promise<unknown>[] {
  const makes = (name: string) => (operation: Operation) =>
    operation.action === "create" && operation.documentName === name;
  const [actors, rest] = partition(operations, makes("Actor"));
  const first = actors.map((operation) => performAlone(operation, options));
  const ready =
    rest.some(makes("Token")) || rest.some(makes("Scene")) ? Promise.all(first) : Promise.resolve();
  return [...first, ...rest.map((operation) => ready.then(() => performAlone(operation, options)))];
}

/** Only then are the operations of one `perform` all or nothing. */
export const batchesWrites = isV14;

/**
 * Sends operations in one round trip, and gives the errors that came back. None is no proof of success:
 * Foundry skips an invalid or vetoed write without rejecting.
 */
export async function perform(operations: Operation[], options: object): Promise<unknown[]> {
  if (operations.length === 0) return [];
  const { documents } = foundry as typeof foundry & V14.Foundry;
  const writes = batchesWrites()
    ? [documents.modifyBatch(operations.map((operation) => ({ ...options, ...operation })))]
    : performApart(operations, options);
  const results = await Promise.allSettled(writes);
  return results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
}
