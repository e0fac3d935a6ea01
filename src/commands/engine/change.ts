import { get, isEqual, isMatch, isPlainObject } from "es-toolkit/compat";
import { worldDocument } from "../../platform/documents.ts";

/** One stored value, before and after. A missing side means that the key is absent. */
export interface Edit {
  path: string;
  before?: unknown;
  after?: unknown;
  /** Written and undone like the rest, but others may change it freely: a token's place, say. */
  loose?: true;
}

export interface Update {
  action: "update";
  uuid: string;
  edits: Edit[];
}

export interface Existence {
  action: "create" | "delete";
  documentName: string;
  parent: string | null;
  data: { _id: string };
}

/** One write, as plain JSON that holds enough to take it back. */
export type Change = Update | Existence;

export function uuidOf(change: Change): string {
  if (change.action === "update") return change.uuid;
  return [change.parent, change.documentName, change.data._id].filter(Boolean).join(".");
}

export function storedAt(document: { _source: object }, path: string): unknown {
  return get(document._source, path.split("."));
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change) => {
    if (change.action !== "update")
      return { ...change, action: change.action === "create" ? "delete" : "create" };
    return {
      ...change,
      edits: change.edits.map((edit) => ({ ...edit, before: edit.after, after: edit.before })),
    };
  });
}

/** Whether a document holds the very value that an edit gave it. Foundry fills in a new object's defaults. */
export function shows(document: { _source: object }, { path, after }: Edit): boolean {
  const now = storedAt(document, path);
  return typeof after === "object" && isPlainObject(after)
    ? isMatch(now ?? {}, after ?? {})
    : isEqual(now, after);
}

/** Whether the world shows this change. Foundry may have tidied a value, so any new one counts. */
export function hasLanded(change: Change): boolean {
  const document = worldDocument(uuidOf(change));
  if (change.action !== "update") return (document !== null) === (change.action === "create");
  return (
    document !== null &&
    change.edits.every(({ path, before, loose }) => loose ?? !isEqual(storedAt(document, path), before))
  );
}

/** What a change touches, each as `uuid/path.`: one overlaps another when it begins with it. */
export function footprintOf(change: Change): string[] {
  if (change.action !== "update") return [`${uuidOf(change)}/`, `${uuidOf(change)}.`];
  return change.edits.filter(({ loose }) => !loose).map(({ path }) => spotOf(change.uuid, path));
}

export function spotOf(uuid: string, path: string): string {
  return `${uuid}/${path}.`;
}

export function overlap(some: readonly string[], others: readonly string[]): boolean {
  return some.some((one) => others.some((other) => one.startsWith(other) || other.startsWith(one)));
}
