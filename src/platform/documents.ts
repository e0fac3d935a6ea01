import { partition, pick, sortBy } from "es-toolkit";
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

/** Foundry takes a token's new place for a walk, which walls stop. A displacement goes straight there. */
function displacing(operation: Operation): object {
  if (operation.action !== "update" || operation.documentName !== "Token") return {};
  const moves = (operation.updates as { _id: string; x?: number; y?: number }[])
    .filter((update) => "x" in update || "y" in update)
    .map(
      (update) => [update._id, { waypoints: [{ ...pick(update, ["x", "y"]), action: "displace" }] }] as const,
    );
  return moves.length > 0 ? { movement: Object.fromEntries(moves) } : {};
}

/** Modules read whose turn it is as soon as the Combat changes, so by then its fighters must have. */
const goesLast = ({ action, documentName }: Operation): boolean =>
  action === "update" && documentName === "Combat";

/** By then the other writes have been sent. A timer would be held up for a second in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function performAlone(operation: Operation, options: object): Promise<unknown> {
  const documents = getDocumentClass(operation.documentName as "Actor") as AnyDocumentClass;
  const context = { ...options, ...displacing(operation), parent: operation.parent };
  switch (operation.action) {
    case "create":
      return documents.createDocuments(operation.data, { ...context, keepId: true });
    case "update":
      if (goesLast(operation)) await nextTask();
      return documents.updateDocuments(operation.updates, context);
    case "delete":
      return documents.deleteDocuments(operation.ids, context);
  }
}

interface Write {
  action: string;
  documentName?: string;
}

const kindOf = ({ action, documentName }: Write): string => `${action} ${documentName}`;

/** The kinds of write that must wait for others. */
const WAITS_FOR: Record<string, string[] | undefined> = {
  // Made before its actor, a token or a combatant would have none.
  "create Token": ["create Actor"],
  "create Scene": ["create Actor"],
  "create Combat": ["create Actor"],
  "create Combatant": ["create Actor"],
  // Foundry deletes a deleted token's combatants, and fails if they have gone meanwhile. An update may untie one.
  "delete Token": ["delete Combat", "delete Combatant", "update Combatant"],
  // Likewise the Combats that are linked to a deleted scene.
  "delete Scene": ["delete Combat", "update Combat", "delete Combatant", "update Combatant"],
};

function waits(write: Write, among: readonly Write[]): boolean {
  return among.some((other) => WAITS_FOR[kindOf(write)]?.includes(kindOf(other)));
}

/** Whether these will be all or nothing. v14's batch keeps its order, but cannot refer to what it creates. */
export function fitOneBatch(writes: readonly Write[]): boolean {
  return isV14() && !writes.some((write) => write.action === "create" && waits(write, writes));
}

function send(operations: Operation[], options: object): Promise<unknown>[] {
  const [later, first] = partition(sortBy(operations, [goesLast]), (operation) =>
    waits(operation, operations),
  );
  if (fitOneBatch(operations)) {
    const { documents } = foundry as typeof foundry & V14.Foundry;
    return [
      documents.modifyBatch(
        [...first, ...later].map((operation) => ({ ...options, ...displacing(operation), ...operation })),
      ),
    ];
  }
  const sent = first.map((operation) => performAlone(operation, options));
  return [
    ...sent,
    ...later.map((operation) => Promise.all(sent).then(() => performAlone(operation, options))),
  ];
}

function updates(operation: Operation, documentName: string): Record<string, unknown>[] {
  const isSuch = operation.action === "update" && operation.documentName === documentName;
  return isSuch ? (operation.updates as Record<string, unknown>[]) : [];
}

/** Foundry checks these against the world as it stands, even in a batch, so the rest must have landed. */
function mustFollow(operation: Operation, among: Operation[]): boolean {
  // A scene's edges stop a token, so one that is to grow must do so before its tokens move.
  if (kindOf(operation) === "update Token")
    return among.some((other) => updates(other, "Scene").some((to) => "width" in to || "height" in to));
  // A Combat cannot be linked to a scene while any of its combatants is on another.
  return (
    updates(operation, "Combat").some(({ scene }) => scene) &&
    among.some((other) => ["delete Combatant", "update Combatant"].includes(kindOf(other)))
  );
}

function sendInTurn(operations: Operation[], options: object): Promise<unknown>[] {
  const [late, rest] = partition(operations, (operation) => mustFollow(operation, operations));
  const sent = send(rest, options);
  return late.length > 0 ? [...sent, Promise.all(sent).then(() => Promise.all(send(late, options)))] : sent;
}

/**
 * Sends operations together, and gives the errors that came back. None is no proof of success:
 * Foundry skips an invalid or vetoed write without rejecting.
 */
export async function sendOperations(operations: Operation[], options: object): Promise<unknown[]> {
  if (operations.length === 0) return [];
  const results = await Promise.allSettled(sendInTurn(operations, options));
  return results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
}
