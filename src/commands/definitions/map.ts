import * as v from "valibot";
import { MAX_COMBATANTS } from "../../rules/campaign/fight.ts";
import { MAX_HEXES } from "../../rules/campaign/map/atlas.ts";
import { FEATURE_KINDS } from "../../rules/campaign/map/features.ts";
import { SIGHTS } from "../../rules/campaign/map/hex.ts";
import { TERRAINS } from "../../rules/campaign/map/terrain.ts";
import { anySeed, wholeNumber } from "../../rules/core/arguments.ts";
import * as rules from "../../rules/world/editing.ts";
import { VARIETIES } from "../../rules/world/land/feature-tables.ts";
import { placeParty } from "../../rules/world/travel/placing.ts";
import { among, coord, DocumentId, index, name, prose } from "./args.ts";
import { command } from "./command.ts";
import { Frame } from "./map-frame.ts";
import { byGM, gmOnly, preparing } from "./permissions.ts";

const newFeature = v.pipe(
  v.object({
    at: coord,
    kind: v.picklist(FEATURE_KINDS),
    variety: v.picklist(Object.values(VARIETIES).flat()),
  }),
  v.check(
    ({ kind, variety }) => VARIETIES[kind].some((known) => known === variety),
    "That variety belongs to another kind of feature",
  ),
);

export const MAP_COMMANDS = {
  rollRegion: command({
    ...preparing,
    args: v.object({ seed: anySeed, radius: index, center: v.optional(coord) }),
    rule: rules.rollRegion,
  }),
  rerollHex: command({ ...preparing, args: v.object({ at: coord }), rule: rules.rerollHex }),
  editHex: command({
    ...preparing,
    args: v.object({
      at: coord,
      terrain: v.optional(v.picklist(TERRAINS)),
      name: v.optional(name),
      description: v.optional(prose),
      notes: v.optional(prose),
      was: v.optional(v.string()),
      mist: v.optional(v.boolean()),
      weather: v.optional(v.boolean()),
    }),
    rule: rules.editHex,
  }),
  addFeature: command({ ...preparing, args: newFeature, rule: rules.addFeature }),
  editFeature: command({
    ...preparing,
    args: v.object({
      at: coord,
      feature: index,
      among,
      count: v.optional(wholeNumber(0, MAX_COMBATANTS)),
      gone: v.optional(v.boolean()),
      rune: v.optional(name),
    }),
    rule: rules.editFeature,
  }),
  removeFeature: command({
    ...preparing,
    args: v.object({ at: coord, feature: index, among }),
    rule: rules.removeFeature,
  }),
  setSight: command({
    ...preparing,
    args: v.object({
      at: v.pipe(v.array(coord), v.nonEmpty(), v.maxLength(MAX_HEXES)),
      sight: v.picklist(SIGHTS),
    }),
    rule: rules.setSight,
  }),
  placeParty: command({ may: gmOnly, depends: ["fight"], args: v.object({ at: coord }), rule: placeParty }),
};

const Place = v.object({ at: coord, name: v.string(), html: v.string() });

const MapScene = v.object({
  id: DocumentId,
  name,
  frame: Frame,
  /** Each tile's picture, already uploaded. */
  tiles: v.record(DocumentId, v.string()),
  /** Each gets a map note, and a page for it to open. */
  places: v.array(Place),
});

export type Place = v.InferOutput<typeof Place>;

export type MapScene = v.InferOutput<typeof MapScene>;

export const ATLAS_COMMANDS = {
  makeScene: command({ ...byGM, args: MapScene, quiet: true, rule: () => undefined }),
};
