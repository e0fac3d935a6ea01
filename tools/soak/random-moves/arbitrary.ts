// Arguments made up from a command's own schema, so that every command is tried, and tried wrongly.
import { clamp, mapValues, pickBy, range } from "es-toolkit";
import { DEFINITIONS } from "../../../src/commands/definitions/table.ts";
import { fightIn } from "../../../src/rules/campaign/campaign.ts";
import { creaturesIn } from "../../../src/rules/campaign/fight.ts";
import { partyHex } from "../../../src/rules/campaign/map/atlas.ts";
import { GOODS, TERRAINS } from "../../../src/rules/campaign/map/terrain.ts";
import { keysOf } from "../../../src/rules/core/records.ts";
import { MAX_TYPED } from "../../../src/rules/core/typed-number.ts";
import { VOCATIONS } from "../../../src/rules/items/vocations.ts";
import { COMPENDIUM, GIFTS, type Move, type Situation } from "../move.ts";
import { near } from "./picks.ts";

/** The parts of a valibot schema, or of a step in its pipe, that say what it accepts. */
interface Schema {
  kind: string;
  type: string;
  pipe?: Schema[];
  requirement?: unknown;
  literal?: unknown;
  options: unknown[];
  wrapped: Schema;
  entries?: Record<string, Schema>;
  item: Schema;
  items: Schema[];
  value: Schema;
}

const GONE = "goneGoneGoneGone";

const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

/** What a word may be, by the names that such an argument has. */
const WORDS: Record<string, (now: Situation) => string[]> = {
  "who to target also by carrier of actor among traders members load"({ campaign, random, who }) {
    const fight = fightIn(campaign);
    if (random.oneIn(4)) return Object.keys({ ...campaign.characters, ...campaign.foes });
    return fight && random.oneIn(2) ? creaturesIn(fight) : [who];
  },
  "item weapon dose onto": ({ hero }) => idsOf(hero.items),
  "line lines": ({ hero }) => Object.keys(hero.ledger).slice(-5),
  payment: ({ hero }) => Object.values(hero.ledger).flatMap(({ payment }) => payment ?? []),
  request: ({ hero }) => Object.keys(hero.requests),
  step: ({ hero }) => Object.keys(hero.ambition?.steps ?? {}),
  "party parties": ({ campaign }) => Object.keys(campaign.parties),
  fight: ({ campaign }) => Object.keys(campaign.fights),
  "combatants tokens fighters": ({ campaign }) => Object.keys(fightIn(campaign)?.combatants ?? {}),
  settlement: ({ campaign }) => Object.keys(campaign.settlements),
  person: ({ campaign }) => Object.keys(campaign.people),
  job: ({ campaign }) => Object.keys(campaign.jobs),
  rumor: ({ campaign }) => Object.keys(campaign.rumors),
  news: ({ campaign }) => Object.keys(campaign.news),
  region: ({ campaign, random }) => [...Object.keys(campaign.regions), random.pick(TERRAINS)],
  "row thing": ({ campaign }) => idsOf(partyHex(campaign)?.place?.foes ?? []),
  id: ({ campaign: { parties, proposals, questions }, random }) => [
    ...Object.values(parties).flatMap(({ encounters, pursuers }) => idsOf([...encounters, ...pursuers])),
    ...Object.keys(proposals),
    ...random.any(Object.keys(questions)),
  ],
  uuid: ({ random }) => random.pick(Object.values(COMPENDIUM).map((pack) => [...pack.keys()])),
  "slug vocation pack rune choice items": ({ random }) =>
    random.pick([Object.keys(VOCATIONS), [...GIFTS.values()], [...GOODS], ["sling", "mace"]]),
  "name title text question note recap": () => ["", "#8", "#9"],
};

const WORDS_BY_NAME = new Map(
  Object.entries(WORDS).flatMap(([names, words]) => names.split(" ").map((name) => [name, words])),
);

function wordFor(name: string, now: Situation): string {
  const [word] = now.random.oneIn(10) ? [] : now.random.any(WORDS_BY_NAME.get(name)?.(now) ?? []);
  return word ?? GONE;
}

function numberFor({ pipe = [] }: Schema, { random }: Situation): number {
  const limit = (type: string) => pipe.find((step) => step.type === type)?.requirement as number | undefined;
  const [least, most] = [limit("min_value") ?? -MAX_TYPED, limit("max_value") ?? MAX_TYPED];
  return clamp(random.pick([least, most, 0, 1, 2, random.between(3, 12)]), least, most);
}

function valueFor(schema: Schema, name: string, now: Situation): unknown {
  const { random } = now;
  const strictest = schema.pipe?.slice(1).findLast(({ kind }) => kind === "schema");
  if (strictest) return valueFor(strictest, name, now);
  if (schema.entries?.q) return random.oneIn(8) ? { q: 70, r: random.between(-3, 3) } : near(now);
  if (schema.entries) {
    const values = mapValues(schema.entries, (entry, key) => valueFor(entry, key, now));
    return pickBy(values, (value) => value !== undefined);
  }
  switch (schema.type) {
    case "optional":
    case "exact_optional":
      return random.oneIn(2) ? undefined : valueFor(schema.wrapped, name, now);
    case "nullish":
    case "nullable":
      return random.oneIn(3) ? null : valueFor(schema.wrapped, name, now);
    case "union":
    case "variant":
      return valueFor(random.pick(schema.options) as Schema, name, now);
    case "array":
      return range(random.pick([0, 1, 1, 2, 3])).map(() => valueFor(schema.item, name, now));
    case "tuple":
      return schema.items.map((item) => valueFor(item, name, now));
    case "record":
      return random.oneIn(2) ? {} : { [wordFor(name, now)]: valueFor(schema.value, name, now) };
    case "picklist":
      return random.pick(schema.options);
    case "literal":
      return schema.literal;
    case "boolean":
      return random.oneIn(2);
    case "number":
      return numberFor(schema, now);
    case "string":
      return wordFor(name, now);
    default:
      throw new Error(`The bot cannot make up a ${schema.type} for ${name}.`);
  }
}

function argsFor(name: Move["name"], now: Situation): object {
  const schema = DEFINITIONS[name].args as unknown as Schema;
  return valueFor(schema.type === "optional" ? schema.wrapped : schema, "", now) as object;
}

/** Any command at all. */
export function arbitraryMove(now: Situation, name = now.random.pick(keysOf(DEFINITIONS))): Move {
  return { name, args: argsFor(name, now) };
}

/** A good move with one argument made up: another id, one that is gone, or an extreme number. */
export function spoiled({ name, args }: Move, now: Situation): Move {
  const wrong = now.random.any(Object.entries(argsFor(name, now)));
  return { name, args: { ...args, ...Object.fromEntries(wrong) } };
}
