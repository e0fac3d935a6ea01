// What the map holds that people would talk of, or pay to have seen to.
import type { JobPlace } from "../campaign/job.ts";
import { settlementIdIn, type ShownFeature, type Weird, type Wildlife } from "../campaign/map/features.ts";
import { coordOf } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { shownHex } from "../campaign/map/sites.ts";
import type { Terrain } from "../campaign/map/terrain.ts";
import { hasCollector, rulerOf, type SettledLand } from "../campaign/settlement.ts";
import type { GroupChoice } from "../combat/live/joining.ts";
import { isSecret } from "../living/surroundings.ts";
import type { RumorSubject, Values } from "./wording.ts";

export type Subject = Exclude<RumorSubject, "market">;

export interface Fact {
  subject: Subject;
  place: JobPlace;
  terrain: Terrain;
  /** From where it is told, as the crow flies. */
  hexes: number;
  /** Players have seen it for themselves. */
  seen: boolean;
  /** For its sentences, besides the name of the place. */
  values: Values;
  foes?: Pick<GroupChoice, "group" | "size" | "roster">;
}

type Finding = Pick<Fact, "subject"> & Partial<Pick<Fact, "values" | "foes">>;

/** Nobody is sent into Maze Mist, since nobody could say when they would be out again. */
const WEIRD_SUBJECTS: Partial<Record<Weird, Subject>> = {
  megalith: "megalith",
  "battle-site": "battle-site",
  "cursed-soil": "cursed-soil",
  "strange-weather": "weather",
  "troll-ground": "troll-ground",
};

const WILDLIFE_SUBJECTS: Record<Wildlife, Subject> = {
  "solitary-predator": "hunt",
  "pack-predator": "hunt",
  herd: "beasts",
  flock: "beasts",
  "poisonous-plant": "plants",
  "medicinal-plant": "plants",
};

export function findingOf(feature: ShownFeature): Finding | undefined {
  switch (feature.kind) {
    case "settlement":
      return { subject: feature.size === "ruins" ? "ruins" : "settlement" };
    case "weird": {
      const subject = WEIRD_SUBJECTS[feature.weird];
      return subject && { subject };
    }
    case "resource":
      return feature.left > 0 ? { subject: "resource", values: { good: feature.good } } : undefined;
    case "wildlife": {
      const { wildlife, species, state } = feature;
      if (state !== "wild") return undefined;
      const subject = WILDLIFE_SUBJECTS[wildlife];
      const group = wildlife === "pack-predator" ? "pack-predators" : "solitary-predator";
      return { subject, values: { species }, ...(subject === "hunt" && { foes: { group } }) };
    }
    case "lair": {
      const { dweller, state, occupants: size, roster } = feature;
      if (state === "empty") return { subject: "empty-lair" };
      if (state === "cleared" || !dweller || dweller === "troll") return undefined;
      return { subject: dweller, foes: { group: `${dweller}-lair`, size, roster } };
    }
  }
}

/** No work leads to a GM's own place, even once it has been found. */
export function isTheGMs(hex: Hex, seed: number): boolean {
  return !!hex.place || isSecret(hex, seed);
}

/** At most one for a hex. Foes come before all else, so that no errand hides a fight. */
export function factOf(land: SettledLand, hex: Hex, hexes: number): Fact | undefined {
  if (hex.features.length === 0 || hex.mist || isTheGMs(hex, land.atlas.seed)) return undefined;
  const { name, features, terrain } = shownHex(land, hex);
  const town = features.find((feature) => feature.kind === "settlement");
  const findings = features.flatMap((feature) => findingOf(feature) ?? []);
  const fights = findings.filter(({ foes }) => foes);
  const isLawless = town && town.size !== "ruins" && !hasCollector({ size: town.size, lair: rulerOf(hex) });
  if (isLawless || fights.length > 1) return undefined;
  const finding = town && town.size !== "ruins" ? findingOf(town) : (fights[0] ?? findings[0]);
  const place = { settlement: settlementIdIn(hex) ?? "", at: coordOf(hex), name };
  return finding && { values: {}, ...finding, place, terrain, hexes, seen: hex.sight === "explored" };
}
