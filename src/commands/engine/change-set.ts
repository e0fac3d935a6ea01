import { isEqual, remove } from "es-toolkit";
import type { AnyDocument } from "../../platform/documents.ts";
import { differences } from "../../rules/core/differences.ts";
import { storedAt, storedPath, uuidOf, type Change, type Edit, type Update } from "./change.ts";

/** Collects what a command will write. Nothing is written until the whole set is committed. */
export class ChangeSet {
  readonly changes: Change[] = [];
  /** The values that the command depends on, but did not change. */
  readonly premises: string[] = [];
  readonly #updates = new Map<string, Update>();

  /** A new document's own embedded documents go inline in `data`. */
  create<Data extends { _id: string }>(
    documentName: string,
    data: Data,
    parent: AnyDocument | null = null,
  ): void {
    this.changes.push({ action: "create", documentName, parent: parent?.uuid ?? null, data });
  }

  /** The data of a document that this set is to create, which may still be changed. */
  dataOfNew(id: string | undefined): object | undefined {
    const made = this.changes.find((change) => change.action === "create" && change.data._id === id);
    return made?.action === "create" ? made.data : undefined;
  }

  /** Whatever was to be written to it, or inside it, is dropped. */
  delete(document: AnyDocument): void {
    remove(this.changes, (change) => `${uuidOf(change)}.`.startsWith(`${document.uuid}.`));
    const data = document.toObject() as { _id: string };
    const { documentName, parent } = document;
    this.changes.push({ action: "delete", documentName, parent: parent?.uuid ?? null, data });
  }

  /** Sets values by their dotted paths; `undefined` removes a key. The last value set is the one written. */
  set(document: AnyDocument, values: Record<string, unknown>, options: Pick<Edit, "loose"> = {}): void {
    for (const [path, after] of Object.entries(values)) {
      const before = storedAt(document, path);
      remove(this.#updates.get(document.uuid)?.edits ?? [], (edit) => edit.path === path);
      if (isEqual(before, after)) continue;
      this.#updateOf(document).edits.push({ path, before: structuredClone(before), after, ...options });
    }
  }

  /** Writes whatever differs between two states of the value at `path`, and no more. */
  diff(document: AnyDocument, path: string, before: unknown, after: unknown): void {
    for (const found of differences(before, after, [path])) {
      const [at, was, now] = [found.path.join("."), found.before, found.after];
      if (isEqual(was, now)) continue;
      const stored = storedAt(document, at);
      // The rules see numbers with Active Effects applied. Save only the difference, to keep those out of the base.
      const counted = typeof stored === "number" && typeof was === "number" && typeof now === "number";
      this.set(document, { [at]: counted ? stored + (now - was) : now });
    }
  }

  /** Ties this command to the value at `path`. Undo refuses it after a change there, and the reverse. */
  assume(document: AnyDocument, path: string): void {
    this.premises.push(storedPath(document.uuid, path));
  }

  #updateOf({ uuid }: AnyDocument): Update {
    let update = this.#updates.get(uuid);
    if (!update) {
      update = { action: "update", uuid, edits: [] };
      this.#updates.set(uuid, update);
      this.changes.push(update);
    }
    return update;
  }
}
