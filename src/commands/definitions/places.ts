import * as v from "valibot";
import { MAX_PLACE_FOES, PLACE_ICONS } from "../../rules/campaign/map/place.ts";
import { TABLE_USES } from "../../rules/campaign/region.ts";
import { wholeNumber } from "../../rules/core/arguments.ts";
import { refuse } from "../../rules/core/play.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { KNOWLEDGE, setKnown, setPlaceRumor } from "../../rules/places/knowledge.ts";
import { scout } from "../../rules/places/scouting.ts";
import * as stocking from "../../rules/places/stocking.ts";
import * as tables from "../../rules/places/tables.ts";
import { approachPlace } from "../../rules/world/encounters/places.ts";
import { coord, id, name, nothing, prose } from "./args.ts";
import { command } from "./command.ts";
import { byGM, gmOnly, partyMember, preparing } from "./permissions.ts";

const uuid = v.pipe(v.string(), v.nonEmpty(), v.maxLength(400));

const Link = v.object({ uuid, name });

const amount = v.optional(wholeNumber(0, MAX_TYPED));

/** A painted region's id, a terrain, or a hex's key. */
const region = v.pipe(v.string(), v.regex(/^([A-Za-z0-9]{4,16}|-?\d{1,5},-?\d{1,5})$/, "Expected a region"));

const Slot = { region, use: v.picklist(TABLE_USES) };

const linkName = ({ link }: { link: { name: string } }) => ({ name: link.name });

export const PLACE_COMMANDS = {
  stockFoe: command({
    ...preparing,
    args: v.object({ at: coord, uuid }),
    prepares: ({ at, uuid }, after) => ({ name: stocking.nameFrom(after, at, uuid) }),
    rule: (play, { at }, { foe }) =>
      stocking.stockFoe(play, { at, foe: foe ?? refuse({ reason: "droppedGone" }) }),
  }),
  editFoes: command({
    ...preparing,
    args: v.object({
      at: coord,
      row: id,
      more: v.optional(wholeNumber(-MAX_PLACE_FOES, MAX_PLACE_FOES)),
      boss: v.optional(v.boolean()),
      name: v.optional(name),
    }),
    rule: stocking.editFoes,
  }),
  stockItem: command({
    ...preparing,
    args: v.object({ at: coord, uuid }),
    prepares: ({ at, uuid }, after) => ({ name: stocking.nameFrom(after, at, uuid) }),
    rule: (play, { at }, { item }) =>
      stocking.stockItem(play, { at, item: item ?? refuse({ reason: "notPlaceTreasure" }) }),
  }),
  stockPerson: command({
    ...preparing,
    args: v.object({ at: coord, person: id }),
    prepares: ({ person }, { people }) => ({ name: people[person]?.name ?? "" }),
    rule: stocking.stockPerson,
  }),
  stockPage: command({
    ...preparing,
    args: v.object({ at: coord, link: Link }),
    prepares: linkName,
    rule: stocking.stockPage,
  }),
  stockScene: command({
    ...preparing,
    args: v.object({ at: coord, link: Link }),
    prepares: linkName,
    rule: stocking.stockScene,
  }),
  setPlace: command({
    ...preparing,
    args: v.object({
      at: coord,
      icon: v.nullish(v.picklist(PLACE_ICONS)),
      coins: amount,
      gems: amount,
      beaten: v.optional(v.boolean()),
    }),
    rule: stocking.setPlace,
  }),
  unstock: command({ ...preparing, args: v.object({ at: coord, thing: uuid }), rule: stocking.unstock }),
  setKnown: command({
    ...preparing,
    args: v.object({ at: coord, known: v.picklist(KNOWLEDGE), text: v.optional(prose, "") }),
    rule: setKnown,
  }),
  setPlaceRumor: command({ ...preparing, args: v.object({ at: coord, text: prose }), rule: setPlaceRumor }),
  giveHoard: command({ ...byGM, args: v.object({ at: coord }), card: "public", rule: stocking.giveHoard }),

  setTable: command({
    ...preparing,
    args: v.object({ region, use: v.optional(Slot.use), link: Link }),
    prepares: linkName,
    rule: tables.setTable,
  }),
  moveTable: command({
    ...preparing,
    args: v.object({ ...Slot, to: v.object(Slot) }),
    rule: tables.moveTable,
  }),
  removeTable: command({ ...preparing, args: v.object(Slot), rule: tables.removeTable }),
  rollTableFeature: command({
    ...preparing,
    args: v.object({ region, at: coord }),
    rule: tables.rollTableFeature,
  }),
  rollTableEncounter: command({
    args: v.object({ region }),
    may: gmOnly,
    depends: ["place"],
    rule: tables.rollTableEncounter,
  }),

  scout: command({ args: v.object({ at: coord }), may: partyMember, card: "public", rule: scout }),
  approachPlace: command({ args: nothing, may: partyMember, decides: true, rule: approachPlace }),
};
