import * as v from "valibot";
import { MAX_HEXES, MAX_UNDERLAY_ADDRESS, MAX_UNDERLAY_SIZE } from "../../rules/campaign/map/atlas.ts";
import { TERRAINS } from "../../rules/campaign/map/terrain.ts";
import { wholeNumber } from "../../rules/core/arguments.ts";
import { eraseHexes, paintTerrain } from "../../rules/painting/land.ts";
import { paintRegion, removeRegion, renameRegion } from "../../rules/painting/regions.ts";
import { alignUnderlay, setUnderlay } from "../../rules/painting/underlay.ts";
import { coord, DocumentId, name } from "./args.ts";
import { command } from "./command.ts";
import { preparing } from "./permissions.ts";

const stroke = v.pipe(v.array(coord), v.maxLength(MAX_HEXES));

const regionName = v.pipe(name, v.nonEmpty("A region needs a name"));

const offset = wholeNumber(-MAX_UNDERLAY_SIZE, MAX_UNDERLAY_SIZE);
const length = wholeNumber(1, MAX_UNDERLAY_SIZE);
const Alignment = v.object({ x: offset, y: offset, width: length, height: length });

const src = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_UNDERLAY_ADDRESS));

export const PAINTING_COMMANDS = {
  paintTerrain: command({
    ...preparing,
    args: v.object({ at: stroke, terrain: v.picklist(TERRAINS) }),
    prepares: ({ at, terrain }) => ({ count: at.length, terrain }),
    rule: paintTerrain,
  }),
  eraseHexes: command({ ...preparing, args: v.object({ at: stroke }), rule: eraseHexes }),
  paintRegion: command({
    ...preparing,
    args: v.object({ region: v.nullable(DocumentId), at: stroke, name: v.optional(regionName) }),
    rule: paintRegion,
  }),
  renameRegion: command({
    ...preparing,
    args: v.object({ region: DocumentId, name: regionName }),
    prepares: ({ name }) => ({ name }),
    rule: renameRegion,
  }),
  removeRegion: command({
    ...preparing,
    args: v.object({ region: DocumentId }),
    prepares: ({ region }, _after, { regions }) => ({ name: regions[region]?.name ?? "" }),
    rule: removeRegion,
  }),
  setUnderlay: command({
    ...preparing,
    args: v.object({ picture: v.nullable(v.object({ src, ...Alignment.entries })) }),
    rule: setUnderlay,
  }),
  alignUnderlay: command({ ...preparing, args: v.partial(Alignment), rule: alignUnderlay }),
};
