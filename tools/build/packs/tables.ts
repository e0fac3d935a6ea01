import { upperFirst } from "es-toolkit";
import { packUuid } from "../../../src/data/compendia.ts";
import { RAMPAGE_DAMAGE, RAMPAGE_TABLE } from "../../../src/rules/combat/engine/monsters.ts";
import type { FoeSlug } from "../../../src/rules/combat/foes.ts";
import { GROUPS } from "../../../src/rules/combat/groups.ts";
import { scriptedDice } from "../../../src/rules/dice.ts";
import { GOODS } from "../../../src/rules/items/goods.ts";
import { RUNES } from "../../../src/rules/items/runes.ts";
import { answerFor } from "../../../src/rules/oracle.ts";
import { keysOf } from "../../../src/rules/records.ts";
import { OCCUPATIONS } from "../../../src/rules/trade/occupations.ts";
import { RANK_TABLE } from "../../../src/rules/trade/representative.ts";
import { TRAVELLERS } from "../../../src/rules/world/encounter.ts";
import { FRIENDLY_ON } from "../../../src/rules/world/encounters/meeting.ts";
import { FEATURE_KINDS, SPECIES } from "../../../src/rules/world/features.ts";
import { VARIETIES } from "../../../src/rules/world/land/feature-tables.ts";
import { FEATURE_ON } from "../../../src/rules/world/land/fill.ts";
import { rollPatch } from "../../../src/rules/world/land/terrain-table.ts";
import { ENCOUNTER_ON } from "../../../src/rules/world/travel/arrival.ts";
import { folderId, picture, sortAt, type Pack } from "./document.ts";
import { d6, d66, d6Of, rollTable, type RandomTable, type Result } from "./roll-table.ts";
import { term, words } from "./words.ts";

const terms = (kind: string, values: readonly string[]): Result[] =>
  values.map((value) => ({ name: term(kind, value) }));

const item = (slug: string): Result => ({
  name: words(`Item.${slug}.name`),
  uuid: packUuid("equipment", slug),
  img: picture(`items/${slug}`),
});

const foe = (slug: FoeSlug): Result => ({
  name: words(`Foe.${slug}.name`),
  uuid: packUuid("foes", slug),
  img: picture(`foes/${slug}`),
});

const MAP: Record<string, RandomTable> = {
  terrain: {
    name: "Terrain",
    about: "A patch of new land on [the map](topic:map).",
    ...d66((row, column) => {
      const { terrain, total } = rollPatch(scriptedDice([row, column]));
      return { name: `${term("terrain", terrain)}, ${total} hexes` };
    }),
  },
  "hex-fill": {
    name: "Hex Fill",
    about: "What is in a hex when it is first entered (ruling 50).",
    ...d6Of((face) => {
      if (face < FEATURE_ON) return { name: "Nothing" };
      if (face < ENCOUNTER_ON) return { name: "A Feature", about: "Roll a [Feature](tables:feature)." };
      return {
        name: "A Feature and an encounter",
        about: "Roll a [Feature](tables:feature) and an [Encounter](tables:encounter).",
      };
    }),
  },
  feature: {
    name: "Feature",
    about: "What stands out in a hex of [the map](topic:map).",
    ...d6([
      ...FEATURE_KINDS.map((kind) => ({
        name: term("feature", kind),
        about: `Roll on [its table](tables:${kind}).`,
      })),
      { name: "Two Features", about: "Roll twice more, and again for each 6." },
    ]),
  },
  weird: {
    name: "Weird",
    about: "See [the map](topic:map) for what each does.",
    ...d6(terms("weird", VARIETIES.weird)),
  },
  resource: {
    name: "Resource",
    about: "There are 1d6 Slots of it (ruling 51).",
    ...d6(VARIETIES.resource.map(item)),
  },
  wildlife: {
    name: "Flora or Fauna",
    about: "Only predators and poisonous plants have rules (ruling 54).",
    ...d6(
      VARIETIES.wildlife.map((kind) => ({
        name: term("wildlife", kind),
        about: SPECIES[kind].map((species) => term("species", species)).join(", "),
      })),
    ),
  },
  lair: {
    name: "Lair",
    about: "See [Foes and lairs](topic:foes). If it is empty, roll again for who once lived there.",
    ...d6(
      VARIETIES.lair.map((dweller) => ({ name: dweller === "empty" ? "Empty" : term("dweller", dweller) })),
    ),
  },
  rune: { name: "Rune", about: "The [rune](topic:runes) on a monolith.", ...d6(keysOf(RUNES).map(item)) },
};

const PEOPLE: Record<string, RandomTable> = {
  encounter: {
    name: "Encounter",
    about: "Who is [on the road](topic:encounters).",
    ...d6(terms("band", TRAVELLERS)),
  },
  reaction: {
    name: "Reaction",
    about: "Add 1 for an offering (ruling 54).",
    ...d6Of((face) => ({ name: face >= FRIENDLY_ON ? "Friendly" : "Hostile" })),
  },
  wares: {
    name: "Merchant's Good",
    about: "Roll once for what they sell, and once for what they want (ruling 58).",
    ...d6(GOODS.map(item)),
  },
  settlement: {
    name: "Settlement",
    about: "The size of a [settlement](topic:settlements).",
    ...d6(terms("size", VARIETIES.settlement)),
  },
  occupation: {
    name: "Occupation",
    about:
      "This rolls a settlement's first. For each further one, add 1d6 to the last total and read that row (ruling 56).",
    ...d6(terms("occupation", OCCUPATIONS)),
  },
  representative: {
    name: "Representative",
    about: "Who speaks for a [settlement](topic:settlements).",
    ...d6(terms("rank", RANK_TABLE)),
  },
  oracle: {
    name: "Oracle",
    about: "Ask [the Oracle](topic:oracle) a question that can be answered yes or no.",
    ...d66((row, column) => ({ name: term("answer", answerFor(row, column)) })),
  },
};

const FOES: Record<string, RandomTable> = {
  bandit: {
    name: "Bandit",
    about: "Each of a band besides its Leader (ruling 40).",
    ...d6(GROUPS.bandits.rest.map(foe)),
  },
  cyclops: {
    name: "Cyclops",
    about: "Each of a lair besides its Chieftain (ruling 45).",
    ...d6(GROUPS["cyclops-lair"].rest.map(foe)),
  },
  serpent: {
    name: "Serpent's Action",
    about: "What [the serpent](topic:foes) does this round (ruling 41).",
    ...d6(
      RAMPAGE_TABLE.map((attack) => ({
        name: `${upperFirst(attack)}, for ${RAMPAGE_DAMAGE[attack]} damage`,
      })),
    ),
  },
};

export function tables(): Pack {
  const folders = { "The Map": MAP, "People and Places": PEOPLE, Foes: FOES };
  const documents = Object.entries(folders).flatMap(([folder, inside]) =>
    Object.entries(inside).map(([slug, table], place) => ({
      ...rollTable(slug, table),
      folder: folderId(folder),
      sort: sortAt(place),
    })),
  );
  return { documents, folders: Object.keys(folders) };
}
