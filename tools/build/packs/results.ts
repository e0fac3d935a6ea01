import { packUuid } from "../../../src/data/compendia.ts";
import type { FoeSlug } from "../../../src/rules/combat/foes.ts";
import { picture } from "./document.ts";
import type { Result } from "./roll-table.ts";
import { foeName, itemName, term } from "./words.ts";

export const terms = (kind: string, values: readonly string[]): Result[] =>
  values.map((value) => ({ name: term(kind, value) }));

export const item = (slug: string): Result => ({
  name: itemName(slug),
  uuid: packUuid("equipment", slug),
  img: picture(`items/${slug}`),
});

export const foe = (slug: FoeSlug): Result => ({
  name: foeName(slug),
  uuid: packUuid("foes", slug),
  img: picture(`foes/${slug}`),
});
