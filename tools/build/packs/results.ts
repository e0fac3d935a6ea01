import { packUuid } from "../../../src/data/compendia.ts";
import type { FoeSlug } from "../../../src/rules/combat/foes.ts";
import { picture } from "./document.ts";
import type { Result } from "./roll-table.ts";
import { term, words } from "./words.ts";

export const terms = (kind: string, values: readonly string[]): Result[] =>
  values.map((value) => ({ name: term(kind, value) }));

export const item = (slug: string): Result => ({
  name: words(`Item.${slug}.name`),
  uuid: packUuid("equipment", slug),
  img: picture(`items/${slug}`),
});

export const foe = (slug: FoeSlug): Result => ({
  name: words(`Foe.${slug}.name`),
  uuid: packUuid("foes", slug),
  img: picture(`foes/${slug}`),
});
