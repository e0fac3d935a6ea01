import { groupBy, uniq, uniqBy } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { FOE_TRAITS, type Foe } from "../campaign/foe.ts";
import type { Job, JobPlace } from "../campaign/job.ts";
import { allHexes, hexAt } from "../campaign/map/atlas.ts";
import { settlementIdIn, settlementIn } from "../campaign/map/features.ts";
import { coordOf, keyOf, type Coord } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import type { Link } from "../campaign/map/place.ts";
import { hexOfHome, type Person } from "../campaign/person.ts";
import { paintedRegionAt, paintedRegions, tableAt, TABLE_USES } from "../campaign/region.ts";
import type { Rumor } from "../campaign/rumor.ts";
import { findSettlement, type StoredSettlement } from "../campaign/settlement.ts";
import type { Id } from "../core/actor.ts";
import { recordOf } from "../core/records.ts";
import { patronOf } from "../jobs/whereabouts.ts";
import { REGION_KIND, REGION_VERSION, type Filed } from "./format.ts";
import { isInCompendium } from "./keys.ts";
import { readRegion } from "./reading.ts";

/** What is to be saved: a painted region, or with no `id` all that the world has. */
export interface Extent {
  id?: Id | undefined;
  name: string;
}

/** What the region's links lead to, each with its uuid as its key. Whatever has been deleted is missing. */
export interface Linked {
  tables: Filed<"tables">[];
  items: Filed<"items">[];
  /** By the uuid of a journal or a page. */
  pages: Map<string, Filed<"pages">[]>;
  /** The ids of the people and foes that the tables name. */
  actors: Id[];
}

/** An actor's key is its uuid, so that a link to it in someone's notes can follow it. */
const keyFor = (id: Id): string => `Actor.${id}`;

function coordsIn(campaign: Campaign, { id }: Extent): Coord[] {
  const painted = paintedRegions(campaign)
    .filter((region) => !id || region.id === id)
    .flatMap(({ hexes }) => Object.keys(hexes).map((key) => key.split(",").map(Number)))
    .map(([q = 0, r = 0]) => ({ q, r }));
  return uniqBy([...(id ? [] : allHexes(campaign.atlas).map(coordOf)), ...painted], keyOf);
}

function tablesAt(campaign: Campaign, at: Coord): Record<(typeof TABLE_USES)[number], Link | undefined> {
  const hex = hexAt(campaign.atlas, at);
  return recordOf(TABLE_USES, (use) =>
    hex ? tableAt(campaign, hex, use) : paintedRegionAt(campaign, at)?.tables[use],
  );
}

/** The documents that a region points to, which must be fetched before it is saved. */
export function linksIn(campaign: Campaign, extent: Extent): Record<"tables" | "pages" | "scenes", Link[]> {
  const coords = coordsIn(campaign, extent);
  const places = coords.flatMap((at) => hexAt(campaign.atlas, at)?.place ?? []);
  const once = (links: (Link | null | undefined)[]): Link[] =>
    uniqBy(
      links.filter((link) => !!link),
      ({ uuid }) => uuid,
    );
  return {
    tables: once(coords.flatMap((at) => Object.values(tablesAt(campaign, at)))),
    pages: once(places.flatMap(({ pages }) => pages)),
    scenes: once(places.map(({ scene }) => scene)),
  };
}

/** Turns one extent of a campaign into the parts of a file. Reading them back drops whatever only play leaves. */
class Packer {
  readonly coords: Coord[];
  readonly hexes: Hex[];
  readonly settlements: StoredSettlement[];
  readonly people: Person[];
  readonly #inside: Set<string>;

  constructor(
    private readonly campaign: Campaign,
    private readonly extent: Extent,
    private readonly linked: Linked,
  ) {
    this.coords = coordsIn(campaign, extent);
    this.hexes = this.coords.flatMap((at) => hexAt(campaign.atlas, at) ?? []);
    this.#inside = new Set([
      ...this.coords.map(keyOf),
      ...this.hexes.flatMap((hex) => settlementIdIn(hex) ?? []),
    ]);
    this.settlements = Object.values(campaign.settlements).filter(({ id }) =>
      this.holds({ settlement: id, at: null }),
    );
    this.people = Object.values(campaign.people).filter(
      (one) => this.holds(one) || linked.actors.includes(one.id),
    );
  }

  holds(place: Pick<JobPlace, "settlement" | "at"> | null): boolean {
    if (!this.extent.id) return true;
    return (
      !!place && (this.#inside.has(place.settlement) || (!!place.at && this.#inside.has(keyOf(place.at))))
    );
  }

  #keyAmong(things: readonly { id: Id }[], id: Id | undefined): string {
    return id && things.some((thing) => thing.id === id) ? keyFor(id) : "";
  }

  /** A place outside keeps only its name. */
  #where(place: JobPlace | null) {
    if (!place || place.gone || !this.holds(place)) return place && { name: place.name };
    const name = findSettlement(this.campaign, place.settlement)?.name ?? place.name;
    return { name, settlement: this.#keyAmong(this.settlements, place.settlement), at: place.at };
  }

  hex(hex: Hex, isPlayed: boolean) {
    const { place } = hex;
    return {
      ...hex,
      settlement: this.#keyAmong(this.settlements, settlementIdIn(hex)),
      features: hex.features.filter((feature) => !("id" in feature)),
      sight: isPlayed ? "hidden" : hex.sight,
      place: place && {
        ...place.hoard,
        icon: place.icon,
        foes: place.foes.map((row) => ({ ...row, foe: keyFor(row.foe.id) })),
        pages: uniq(
          place.pages.flatMap(({ uuid }) => this.linked.pages.get(uuid) ?? []).map(({ key }) => key),
        ),
      },
    };
  }

  /** A table of a terrain or of one hex becomes that of an area, so that it covers no other land where it is loaded. */
  areas() {
    const isKept = (uuid: string) =>
      isInCompendium(uuid) || this.linked.tables.some(({ key }) => key === uuid);
    const each = this.coords.map((at) => {
      const links = tablesAt(this.campaign, at);
      const tables = recordOf(TABLE_USES, (use) => [links[use]?.uuid ?? ""].find(isKept) ?? "");
      return { at, area: { name: paintedRegionAt(this.campaign, at)?.name ?? "", ...tables } };
    });
    const named = each.filter(({ area }) => Object.values(area).some(Boolean));
    return Object.values(groupBy(named, ({ area }) => JSON.stringify(area))).map((alike) => ({
      ...alike[0]?.area,
      hexes: alike.map(({ at }) => at),
    }));
  }

  foes(): Foe[] {
    const { foes } = this.campaign;
    const stocked = this.hexes
      .flatMap(({ place }) => place?.foes ?? [])
      .map(({ foe }) => foes[foe.id] ?? foe);
    const named = [...this.people.map(({ fightsAs }) => fightsAs), ...this.linked.actors];
    return uniqBy([...stocked, ...named.flatMap((id) => foes[id] ?? [])], ({ id }) => id);
  }

  person(person: Person) {
    const isHome = this.holds(person);
    const settlement = this.#keyAmong(this.settlements, person.settlement);
    return {
      ...person,
      key: keyFor(person.id),
      settlement,
      at: isHome && !settlement ? hexOfHome(this.campaign, person) : null,
      post: settlement ? person.post : null,
      fightsAs: this.campaign.foes[person.fightsAs] ? keyFor(person.fightsAs) : "",
    };
  }

  job(job: Job) {
    const { goal, deadline, days, parties } = job;
    const patron = patronOf(this.campaign, job);
    if (job.rolled || !(this.holds(patron.home) || this.holds(job.place))) return [];
    const isOwnDeadline =
      deadline !== null && deadline >= this.campaign.day && (days === null || parties.length === 0);
    return {
      ...job,
      ...job.reward,
      patron: {
        ...patron,
        person: this.#keyAmong(this.people, job.patron.person),
        home: this.holds(patron.home) ? this.#where(patron.home) : null,
      },
      goal: {
        ...goal,
        ...(goal.kind === "escort" && { person: this.#keyAmong(this.people, goal.person) }),
        ...(goal.kind === "steps" && { steps: goal.steps.map(({ text }) => text) }),
      },
      place: this.#where(job.place),
      daysLeft: isOwnDeadline ? deadline - this.campaign.day : null,
      hidden: job.state === "hidden",
    };
  }

  rumor({ text, pin, truth, source, rolled, ...rumor }: Rumor) {
    const person = this.#keyAmong(this.people, rumor.person);
    const isPinned = this.holds({ settlement: "", at: pin });
    if (rolled || !(person || isPinned || this.holds(source))) return [];
    const pointing = isPinned && { pin, at: truth?.at };
    return {
      text,
      isTrue: truth?.isTrue,
      ...pointing,
      source: this.holds(source) ? this.#where(source) : null,
      person,
    };
  }
}

function filedFoe(foe: Foe) {
  const readied = foe.items.findIndex(({ id }) => id === foe.readied);
  return {
    ...foe,
    key: keyFor(foe.id),
    stamina: foe.stamina.max,
    readied: readied < 0 ? null : readied,
    traits: FOE_TRAITS.filter((trait) => foe.traits[trait]),
  };
}

/** The uuids of the documents that a region's foes, people and items were read from. */
export function originsIn(campaign: Campaign, extent: Extent, linked: Linked): string[] {
  const packer = new Packer(campaign, extent, linked);
  const foes = packer.foes();
  const jobs = Object.values(campaign.jobs).filter((job) => "title" in packer.job(job));
  const items = [
    ...foes.flatMap((foe) => foe.items),
    ...packer.hexes.flatMap(({ place }) => place?.hoard.items ?? []),
    ...jobs.flatMap(({ reward }) => reward.items),
  ];
  const origins = [...foes, ...packer.people, ...items].flatMap(({ origin }) => origin ?? []);
  return uniq([...origins, ...linked.items.map(({ key }) => key)]);
}

/** The mark of an undecoded letter is escaped, so that one in the GM's own words is not taken for damage. */
const textOf = (file: object): string => JSON.stringify(file, null, 2).replaceAll("\uFFFD", "\\ufffd");

/** The text of a region's file. It is refused for whatever would stop it from being loaded. */
export function saveRegion(campaign: Campaign, extent: Extent, linked: Linked): string {
  const packer = new Packer(campaign, extent, linked);
  const { hexes } = packer;
  const isPlayed = Object.values(campaign.parties).some(({ at }) => at);
  const towns = hexes.filter(settlementIn);
  const foes = packer.foes().map(filedFoe);
  const people = packer.people.map((person) => packer.person(person));
  const pages = uniqBy([...linked.pages.values()].flat(), ({ key }) => key);
  const keys = new Set([foes, people, pages, linked.tables, linked.items].flat().map(({ key }) => key));
  const file = {
    kind: REGION_KIND,
    version: REGION_VERSION,
    name: extent.name,
    start: towns.find(({ q, r }) => q === 0 && r === 0) ?? towns[0],
    hexes: hexes.map((hex) => packer.hex(hex, isPlayed)),
    areas: packer.areas(),
    settlements: packer.settlements.map((one) => ({
      ...one,
      key: keyFor(one.id),
      unrolled: one.rolledOn === 0,
    })),
    people,
    foes,
    jobs: Object.values(campaign.jobs).flatMap((job) => packer.job(job)),
    rumors: Object.values(campaign.rumors).flatMap((rumor) => packer.rumor(rumor)),
    tables: linked.tables.map((table) => ({
      ...table,
      // A result whose document is not in the file keeps its words.
      results: table.results.map(({ document, ...result }) => ({
        ...result,
        document: keys.has(document) || isInCompendium(document) ? document : "",
      })),
    })),
    items: linked.items,
    pages,
  };
  const text = textOf(readRegion(textOf(file)));
  // The defaults that were filled in count toward its size.
  readRegion(text);
  return text;
}
