import { packUuid } from "../../../src/data/compendia.ts";
import { hexAt } from "../../../src/rules/campaign/map/atlas.ts";
import { keyOf, neighborsOf } from "../../../src/rules/campaign/map/geometry.ts";
import { MAX_PLACE_FOES, PLACE_ICONS } from "../../../src/rules/campaign/map/place.ts";
import { TERRAINS } from "../../../src/rules/campaign/map/terrain.ts";
import { TABLE_USES } from "../../../src/rules/campaign/region.ts";
import { KNOWLEDGE } from "../../../src/rules/places/knowledge.ts";
import { GIFTS, TABLES, tableUuid, type RandomMoves, type Situation } from "../move.ts";
import { here, keyIn, near, nextDoor, nothing, somePerson } from "./picks.ts";

/** A hex near the party that has been stocked. */
function stocked(now: Situation) {
  const places = [here(now), ...neighborsOf(here(now))].flatMap((at) => {
    const place = hexAt(now.campaign.atlas, at)?.place;
    return place ? { at, place } : [];
  });
  return now.random.pick(places);
}

const land = (now: Situation): string => now.random.pick([keyOf(near(now)), ...TERRAINS]);

const slot = (now: Situation) => ({
  region: keyIn(now, now.campaign.regions),
  use: now.random.pick(TABLE_USES),
});

const link = (type: string) => ({ uuid: `${type}.soak000000000000`, name: type });

export const PLACE_MOVES: RandomMoves = {
  scout: (now) => ({ at: nextDoor(now) }),
  approachPlace: nothing,
};

export const GM_PLACE_MOVES: RandomMoves = {
  stockFoe: (now) => ({
    at: near(now),
    uuid: packUuid("foes", now.random.pick(["footman", "leader", "pack-predator"])),
  }),
  editFoes(now) {
    const { at, place } = stocked(now);
    return {
      at,
      row: now.random.pick(place.foes).id,
      more: now.random.pick([-1, 0, 2, 2, 2, MAX_PLACE_FOES]),
      boss: now.random.oneIn(2),
    };
  },
  stockItem: (now) => ({ at: near(now), uuid: now.random.pick([...GIFTS.keys()]) }),
  stockPerson: (now) => ({ at: near(now), ...somePerson(now) }),
  stockPage: (now) => ({ at: near(now), link: link("JournalEntry") }),
  stockScene: (now) => ({ at: near(now), link: link("Scene") }),
  setPlace: (now) => ({
    at: near(now),
    icon: now.random.pick(PLACE_ICONS),
    coins: 46,
    gems: 1,
    beaten: now.random.oneIn(4),
  }),
  unstock(now) {
    const { at, place } = stocked(now);
    return { at, thing: now.random.pick([...place.foes, ...place.hoard.items]).id };
  },
  setKnown: (now) => ({ at: near(now), known: now.random.pick(KNOWLEDGE), text: "Smoke rises there." }),
  setPlaceRumor: (now) => ({ at: near(now), text: now.random.pick(["", "Nobody comes back from there."]) }),
  giveHoard: (now) => ({ at: stocked(now).at }),
  setTable(now) {
    const name = now.random.oneIn(3) ? now.random.pick(TABLES) : "road";
    return { region: land(now), link: { uuid: tableUuid(name), name } };
  },
  moveTable: (now) => ({ ...slot(now), to: { region: land(now), use: now.random.pick(TABLE_USES) } }),
  removeTable: slot,
  rollTableFeature: (now) => ({ region: slot(now).region, at: near(now) }),
  rollTableEncounter: (now) => ({ region: slot(now).region }),
};
