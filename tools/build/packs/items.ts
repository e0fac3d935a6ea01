import { partition, sortBy } from "es-toolkit";
import { stableId } from "../../../src/data/compendia.ts";
import type { ItemSpec, ItemType } from "../../../src/rules/items/item.ts";
import { STOCK } from "../../../src/rules/items/stock.ts";
import { folderId, picture, sortAt, stamped, type Document, type Pack } from "./document.ts";
import { systemData } from "./template.ts";
import { itemName, paragraph, term, words } from "./words.ts";

const SHELVES: Record<Exclude<ItemType, "vocation">, string> = {
  weapon: "Weapons",
  armor: "Armor",
  mount: "Mounts",
  good: "Goods",
  rune: "Runes",
  gear: "Gear",
  captive: "Gear",
};

export function itemDocument(item: ItemSpec, _id: string, sort: number): Document {
  const { type, slug } = item;
  const description = paragraph(words(`Item.${slug}.about`));
  const system = systemData("Item", type, { ...item, description });
  return stamped({
    _id,
    type,
    name: itemName(slug),
    img: picture(`items/${slug}`),
    sort,
    system,
  });
}

function shelved<Spec extends ItemSpec>(items: Spec[], folderOf: (item: Spec) => string): Pack {
  return {
    folders: [...new Set(items.map(folderOf))],
    documents: items.map((item, place) => ({
      ...itemDocument(item, stableId(item.slug), sortAt(place)),
      folder: folderId(folderOf(item)),
    })),
  };
}

export function vocations(): Pack {
  const items = [...STOCK.values()].filter((item) => item.type === "vocation");
  return shelved(items, ({ path }) => `${term("path", path)}'s Path`);
}

export function equipment(): Pack {
  const items = [...STOCK.values()].filter((item) => item.type !== "vocation");
  const [gear, rest] = partition(items, ({ type }) => SHELVES[type] === SHELVES.gear);
  return shelved([...rest, ...sortBy(gear, [({ slug }) => itemName(slug)])], ({ type }) => SHELVES[type]);
}
