import { cloneDeep, intersection, mapValues, pickBy } from "es-toolkit";
import { FOE_TRAITS } from "../campaign/foe.ts";
import type { Goal, JobPlace } from "../campaign/job.ts";
import { putHex, requireSpace } from "../campaign/map/atlas.ts";
import { coordOf, keyOf } from "../campaign/map/geometry.ts";
import { newHex } from "../campaign/map/hex.ts";
import { newPlace, patternOf, type Place } from "../campaign/map/place.ts";
import { MAX_PEOPLE, newPerson } from "../campaign/person.ts";
import { newRegion } from "../campaign/region.ts";
import { storedSettlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { seededDice } from "../core/dice.ts";
import { forbid, refuse, snapshot, type Play } from "../core/play.ts";
import { recordOf } from "../core/records.ts";
import { addJob, offerJob } from "../jobs/preparing.ts";
import { addRumor } from "../jobs/rumors.ts";
import { foundSettlement } from "../trade/founding.ts";
import { freshSeed } from "../world/land/survey.ts";
import type { Filed, FiledPlace, RegionFile } from "./format.ts";
import { newIdsFor, type NewIds } from "./keys.ts";
import { siteFor, type Shift } from "./siting.ts";

interface Loading extends NewIds {
  play: Play;
  file: RegionFile;
  shift: Shift;
}

function addFoe({ play, idOf, relinked }: Loading, { key, ...filed }: Filed<"foes">): void {
  const items = filed.items.map((item) => ({ ...item, id: play.newId() }));
  const foe = {
    ...filed,
    id: idOf(key),
    stamina: { value: filed.stamina, max: filed.stamina },
    items,
    readied: items[filed.readied ?? items.length]?.id ?? "",
    traits: recordOf(FOE_TRAITS, (trait) => filed.traits.includes(trait)),
    notes: relinked(filed.notes),
  };
  play.campaign.foes[foe.id] = foe;
}

function addSettlement({ play, idOf, relinked }: Loading, filed: Filed<"settlements">): void {
  const { key, unrolled, representative, ...facts } = filed;
  // All that founding rolls and tells is replaced by what the file says.
  const quiet = { ...play, dice: seededDice(0), emit: () => undefined, newId: () => idOf(key) };
  const { name, size, terrain, occupations, lair } = facts;
  Object.assign(foundSettlement(quiet, { name, size, terrain, occupations, lair, hex: null }), facts, {
    representative: representative && { ...representative, nameRolled: false },
    rolledOn: unrolled ? 0 : play.campaign.day,
    notes: relinked(facts.notes),
  });
}

function placeOf({ play, file, idOf, uuidOf }: Loading, filed: NonNullable<Filed<"hexes">["place"]>): Place {
  const { icon, coins, gems } = filed;
  const foes = filed.foes.flatMap(({ foe: key, ...row }) => {
    const foe = snapshot(play.campaign.foes[idOf(key)]);
    return foe
      ? { ...row, id: play.newId(), foe: { ...patternOf(cloneDeep(foe)), origin: uuidOf(key) } }
      : [];
  });
  const items = filed.items.map((item) => ({ ...item, id: play.newId() }));
  const pages = filed.pages.map((key) => ({
    uuid: uuidOf(key),
    name: file.pages.find((page) => page.key === key)?.name ?? "",
  }));
  return { ...newPlace(), icon, foes, hoard: { coins, gems, items }, pages };
}

function addHex(loading: Loading, { settlement, place, ...filed }: Filed<"hexes">): void {
  const { campaign } = loading.play;
  const at = loading.shift(filed);
  const hex = {
    ...newHex(at, filed.terrain),
    ...filed,
    ...at,
    ...(place && { place: placeOf(loading, place) }),
  };
  if (!settlement) return putHex(campaign.atlas, hex);
  const id = loading.idOf(settlement);
  const others = hex.features.filter(({ kind }) => kind !== "settlement");
  putHex(campaign.atlas, { ...hex, name: "", features: [{ kind: "settlement", id }, ...others] });
  Object.assign(storedSettlement(campaign, id), { hex: coordOf(at), terrain: hex.terrain, lair: null });
}

function addArea({ play, file, shift, uuidOf }: Loading, { name, hexes, ...keys }: Filed<"areas">): void {
  const tables = mapValues(pickBy(keys, Boolean), (key = "") => ({
    uuid: uuidOf(key),
    name: file.tables.find((table) => table.key === key)?.name ?? name,
  }));
  const region = { ...newRegion(play.newId(), "painted", name || file.name), tables };
  for (const at of hexes) region.hexes[keyOf(shift(at))] = true;
  play.campaign.regions[region.id] = region;
}

function addPerson({ play, shift, idOf, relinked }: Loading, { key, ...filed }: Filed<"people">): void {
  const facts = {
    ...filed,
    settlement: idOf(filed.settlement),
    at: filed.at && shift(filed.at),
    fightsAs: idOf(filed.fightsAs),
    notes: relinked(filed.notes),
  };
  play.campaign.people[idOf(key)] = newPerson(idOf(key), facts);
}

function whereIs({ shift, idOf }: Loading, place: FiledPlace | null): JobPlace | null {
  return place && { name: place.name, settlement: idOf(place.settlement), at: place.at && shift(place.at) };
}

function goalOf({ idOf }: Loading, { goal }: Filed<"jobs">): Goal {
  if (goal.kind === "escort") return { ...goal, person: idOf(goal.person) };
  return goal.kind === "steps" ? { ...goal, steps: goal.steps.map((text) => ({ text, done: false })) } : goal;
}

function addFiledJob(loading: Loading, filed: Filed<"jobs">): void {
  const { play, idOf } = loading;
  const { coins, gems, items, daysLeft, hidden, patron, ...terms } = filed;
  const { id } = addJob(play, {
    ...terms,
    patron: { ...patron, person: idOf(patron.person), home: whereIs(loading, patron.home) },
    goal: goalOf(loading, filed),
    place: whereIs(loading, filed.place),
    deadline: daysLeft === null ? null : play.campaign.day + daysLeft,
    reward: { coins, gems, items },
  });
  // One that can be taken anywhere would reach the players at once, so it waits for the GM.
  if (!hidden && !terms.anywhere && patron.home) offerJob(play, { job: id });
}

function addFiledRumor(loading: Loading, { text, pin, isTrue, at, source, person }: Filed<"rumors">): void {
  const { play, shift, idOf } = loading;
  addRumor(play, {
    text,
    pin: pin && shift(pin),
    truth: { isTrue, at: at && shift(at) },
    source: whereIs(loading, source),
    person: idOf(person),
  });
}

/** All gets new ids on loading, so a region is known by its names. The GM may have changed or removed some. */
function requireNew(play: Play, file: RegionFile): void {
  const { settlements, people, regions } = snapshot(play.campaign);
  const namesOf = (things: readonly { name: string }[]) => new Set(things.flatMap(({ name }) => name || []));
  const filed = namesOf([...file.settlements, ...file.people, ...file.areas]);
  const here = namesOf([...Object.values(settlements), ...Object.values(people), ...Object.values(regions)]);
  const shared = intersection([...filed], [...here]);
  if (shared.length > filed.size / 2) forbid(play, { reason: "regionIsHere", place: shared[0] ?? "" });
}

/** Adds all that the campaign describes, with new ids and on free land. Tables and pages are the store's to make. */
export function addRegion(play: Play, file: RegionFile, batch: Id): Shift {
  const { atlas, people } = play.campaign;
  requireNew(play, file);
  requireSpace(atlas, file.hexes.length);
  if (Object.keys(people).length + file.people.length > MAX_PEOPLE)
    refuse({ reason: "tooManyPeople", limit: MAX_PEOPLE });
  const loading = { play, file, shift: siteFor(play.campaign, file), ...newIdsFor(file, batch) };
  if (file.hexes.length > 0) atlas.seed ||= freshSeed(play);
  for (const foe of file.foes) addFoe(loading, foe);
  for (const settlement of file.settlements) addSettlement(loading, settlement);
  for (const hex of file.hexes) addHex(loading, hex);
  for (const area of file.areas) addArea(loading, area);
  for (const person of file.people) addPerson(loading, person);
  for (const job of file.jobs) addFiledJob(loading, job);
  for (const rumor of file.rumors) addFiledRumor(loading, rumor);
  return loading.shift;
}
