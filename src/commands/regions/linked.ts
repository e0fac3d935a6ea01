import { sortBy } from "es-toolkit";
import { SwordActor } from "../../documents/actor.ts";
import { SwordItem } from "../../documents/item.ts";
import type { Link } from "../../rules/campaign/map/place.ts";
import type { Filed } from "../../rules/regions/format.ts";
import { isInCompendium } from "../../rules/regions/keys.ts";
import type { Linked } from "../../rules/regions/saving.ts";
import { specOf } from "../stores/items.ts";

function filedTable(table: RollTable): Filed<"tables"> {
  const results = table.results.map(({ range, weight, name, description, documentUuid }) => {
    const [low = 0, high = low] = [range].flat(2);
    return {
      range: [low, high] as [number, number],
      weight: weight || 1,
      name,
      description,
      document: documentUuid ?? "",
    };
  });
  const { uuid: key, name, description = "", replacement } = table;
  // Foundry fills in a blank formula from the ranges, and a blank one means that the weights decide.
  const { formula = "" } = table._source;
  return { key, name, description, formula, replacement, results };
}

function pagesIn(found: unknown): JournalEntryPage[] {
  const pages = found instanceof JournalEntry ? sortBy(found.pages.contents, ["sort"]) : [found];
  return pages.filter((page) => page instanceof JournalEntryPage);
}

const canBeFiled = ({ type }: JournalEntryPage): boolean => type === "text" || type === "image";

/** The names of whatever, among these documents and their pages, a file cannot hold whole. */
export async function leftOutOf(uuids: readonly string[]): Promise<string[]> {
  const documents = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  return documents.flatMap((found) => {
    if (found instanceof SwordActor || found instanceof SwordItem)
      return found.effects.size > 0 ? found.name : [];
    return pagesIn(found).flatMap((page) => (canBeFiled(page) ? [] : page.name));
  });
}

function filedPages(found: unknown): Filed<"pages">[] {
  return pagesIn(found)
    .filter(canBeFiled)
    .map(({ uuid, name, type, text, src }) => ({
      key: uuid,
      name,
      html: text.content ?? "",
      img: type === "image" ? (src ?? "") : "",
    }));
}

/** Fetches what a region links to, and all that its tables lead to. A table's results in compendia stay links. */
export async function fetchLinked({ tables, pages }: Record<"tables" | "pages", Link[]>): Promise<Linked> {
  const linked: Linked = { tables: [], items: [], pages: new Map(), actors: [] };
  for (const { uuid } of pages) linked.pages.set(uuid, filedPages(await fromUuid(uuid)));
  const wanted = new Set(tables.map(({ uuid }) => uuid));
  for (const uuid of wanted) {
    const found = isInCompendium(uuid) ? null : await fromUuid(uuid);
    if (found instanceof SwordActor) linked.actors.push(found.ref);
    else if (found instanceof SwordItem && !found.type.includes("."))
      linked.items.push({ key: uuid, item: specOf(found) });
    else if (found instanceof RollTable) {
      linked.tables.push(filedTable(found));
      for (const { documentUuid } of found.results) if (documentUuid) wanted.add(documentUuid);
    } else if (found) linked.pages.set(uuid, filedPages(found));
  }
  return linked;
}
