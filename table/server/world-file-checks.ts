// What a world file must hold beyond Foundry's schemas, which take any JSON in a setting or on the atlas's pages.
import * as v from "valibot";
import { FEATURE_KINDS } from "../../src/rules/campaign/map/features.ts";
import { keyOf } from "../../src/rules/campaign/map/geometry.ts";
import { SIGHTS } from "../../src/rules/campaign/map/hex.ts";
import { TERRAINS } from "../../src/rules/campaign/map/terrain.ts";
import { asData, asList } from "../common/data.ts";
import type { World } from "./protocol.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const day = v.pipe(whole, v.minValue(1));
const coord = v.object({ q: whole, r: whole });

const SETTINGS: Record<string, v.GenericSchema> = {
  "core.time": v.number(),
  "curved-sword.clock": v.object({ day, time: v.optional(v.number()) }),
};

const Hex = v.object({
  ...coord.entries,
  terrain: v.picklist(TERRAINS),
  sight: v.picklist(SIGHTS),
  features: v.array(v.object({ kind: v.picklist(FEATURE_KINDS) })),
  exits: v.array(v.string()),
  name: v.string(),
  description: v.string(),
  notes: v.string(),
});

const group = v.object({ id: v.string(), kind: v.string(), count: whole });

/** A party's journey, the land, or in format 1 both at once. A key that is left out has its default. */
const Journey = v.partial(
  v.object({
    at: v.nullable(coord),
    moved: whole,
    nights: whole,
    plunder: whole,
    weather: v.record(v.string(), v.boolean()),
    trail: v.record(v.string(), coord),
    escorts: v.array(v.object({ kind: v.string() })),
    pursuers: v.array(v.object({ ...group.entries, at: v.nullable(coord) })),
    encounters: v.array(group),
  }),
);

const Leaf = v.record(
  v.string(),
  v.object({ day, at: v.nullable(coord), kind: v.string(), values: v.record(v.string(), v.unknown()) }),
);

const LogRecord = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ order: whole, changes: v.array(v.object({})) }),
);

function checked<Schema extends v.GenericSchema>(
  part: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  throw new Error(`The file is damaged in ${part}${path ? `, at ${path}` : ""}: ${issues[0].message}.`);
}

function checkJournal(pages: unknown): void {
  const hexes = new Set<string>();
  const places: v.InferOutput<typeof Journey>["at"][] = [];
  for (const { type, system } of asList(pages)) {
    const { key, contents, record } = asData(system);
    if (type === "command") checked("the undo log", LogRecord, record);
    if (type === "chronicle") checked("the chronicle", Leaf, contents);
    if (type === "calendar" && key === "today") checked("the calendar", v.object({ day }), contents);
    if (type !== "atlas") continue;
    if (!String(key).includes(",")) places.push(checked("the atlas", Journey, contents).at);
    else
      for (const hex of Object.keys(checked("the atlas", v.record(v.string(), Hex), contents)))
        hexes.add(hex);
  }
  if (places.some((at) => at && !hexes.has(keyOf(at))))
    throw new Error("The file is damaged in the atlas: the party's hex is missing.");
}

/** Throws unless the world's settings and records can be played on. */
export function checkCampaign({ settings, journal }: World): void {
  for (const { key, value } of asList(settings)) {
    const schema = SETTINGS[String(key)];
    checked(
      schema ? "the clock" : `the setting ${String(key)}`,
      v.pipe(v.string(), v.parseJson(), schema ?? v.unknown()),
      value,
    );
  }
  for (const { pages } of asList(journal)) checkJournal(pages);
}
