import { chunk } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { game } from "../core/game.ts";
import type { Document } from "./document.ts";

function parseUuid(uuid: string) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  const [primaryType = "", primaryId = "", ...embedded] = parts;
  const collection = uuid.startsWith("Compendium.") ? pack : game.collections.get(primaryType);
  return { primaryId, embedded, collection, pack };
}

function descend(root: Document | undefined, embedded: string[]): Document | null {
  const step = (parent: Document | undefined, [name = "", id = ""]: string[]) =>
    parent?.getEmbeddedDocument(name, id);
  return chunk(embedded, 2).reduce(step, root) ?? null;
}

/** A document of the world, or of a pack's cache. */
export function loadedDocument(uuid: string | null | undefined): Document | null {
  const { collection, primaryId, embedded } = parseUuid(uuid ?? "");
  return descend(collection?.get(primaryId), embedded);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, primaryId, embedded } = parseUuid(uuid ?? "");
  return pack ? descend(await pack.getDocument(primaryId), embedded) : loadedDocument(uuid);
}

/** For pack content this gives only the index entry. */
export function fromUuidSync(
  uuid: string | null | undefined,
  { strict = true } = {},
): Document | Data | null {
  const { pack, primaryId, embedded } = parseUuid(uuid ?? "");
  if (!pack) return loadedDocument(uuid);
  if (!embedded.length) return pack.index.get(primaryId) ?? null;
  if (strict)
    throw new Error(`fromUuidSync was invoked on ${uuid}, which cannot be retrieved synchronously.`);
  return null;
}
