import { sortBy } from "es-toolkit";
import type { Character } from "../../campaign/character.ts";
import { recordLearning } from "../../campaign/chronicle.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { allHexes, requireSpace } from "../../campaign/map/atlas.ts";
import { dwellersOf, featuresOf, settlementIn } from "../../campaign/map/features.ts";
import { distanceBetween, ORIGIN, sideTowards } from "../../campaign/map/geometry.ts";
import type { Hex } from "../../campaign/map/hex.ts";
import { LAIR_HOLDERS } from "../../campaign/settlement.ts";
import { seededDice } from "../../core/dice.ts";
import type { Play } from "../../core/play.ts";
import { searchLand } from "../../world/land/fill.ts";
import { freshSeed, landUnseen } from "../../world/land/survey.ts";
import { goAstray } from "../../world/travel/getting-lost.ts";
import { choicesOf, perPoint, type SkillEffect } from "../skill-effect.ts";

/** What can be tracked. */
const QUARRIES = [...LAIR_HOLDERS, "solitary-predator", "pack-predator", "herd", "flock"] as const;

export type Quarry = (typeof QUARRIES)[number] | "settlement";

/** How far unknown land is rolled. The rarest quarry is in one hex of fifty, and this covers over a thousand. */
const FARTHEST = 20;

function holds(hex: Hex, quarry: Quarry): boolean {
  if (quarry === "settlement") return hex.sight !== "explored" && settlementIn(hex) !== undefined;
  return (
    dwellersOf(hex).some((dweller) => dweller === quarry) ||
    featuresOf(hex, "wildlife").some(({ wildlife, state }) => wildlife === quarry && state !== "gone")
  );
}

interface Search {
  quarry: Quarry;
  nearest: number;
  farthest: number;
  /** It finds all up to `farthest`. Otherwise it finds the nearest, and looks further on land that is already rolled. */
  all?: true;
}

/**
 * Searches outward, rolling unknown hexes out of sight, with dice that no card shows. With no map the land
 * is rolled all the same and then thrown away, so the players get a fair answer to use on their own map.
 */
function seek(play: Play, { id: who, name }: Character, { quarry, nearest, farthest, all }: Search): void {
  const { atlas } = play.campaign;
  const journey = journeyIn(play.campaign);
  const from = journey.at ?? ORIGIN;
  const survey = landUnseen(
    journey.at ? atlas : { chunks: {}, seed: 0 },
    seededDice(freshSeed(play)),
    journey.at ? play.campaign.regions : undefined,
  );
  const found: Hex[] = [];
  for (const hex of searchLand(survey, from, { nearest, farthest }, (land) => holds(land, quarry))) {
    found.push(hex);
    if (!all) break;
  }
  requireSpace(atlas);
  if (found.length === 0 && !all && journey.at) {
    const known = allHexes(atlas).filter(
      (hex) => holds(hex, quarry) && distanceBetween(from, hex) >= nearest,
    );
    found.push(...sortBy(known, [(hex) => distanceBetween(from, hex)]));
  }
  if (found.length === 0) play.emit({ type: "quarryNotFound", who, quarry, count: farthest });
  for (const hex of all ? found : found.slice(0, 1)) {
    const side = sideTowards(from, hex);
    const count = distanceBetween(from, hex);
    play.emit({ type: "quarryFound", who, quarry, side, count });
    if (journey.at && side) recordLearning(play, "quarryFound", { name, quarry, side, count });
  }
}

export const astronomy: SkillEffect = {
  daily: "astronomy",
  passed: { apply: (play, who) => seek(play, who, { quarry: "settlement", nearest: 1, farthest: FARTHEST }) },
};

export const track: SkillEffect = {
  daily: "track",
  passed: {
    asks: true,
    choices: () => choicesOf("quarry", QUARRIES),
    apply(play, who, choice) {
      const quarry = QUARRIES.find((known) => known === choice);
      if (quarry) seek(play, who, { quarry, nearest: 1, farthest: FARTHEST });
    },
  },
};

export const sixthSense: SkillEffect = {
  daily: "sixth-sense",
  passed: {
    apply(play, who, _choice, { rank }) {
      const nearest = journeyIn(play.campaign).at ? 0 : 1;
      seek(play, who, { quarry: "vampire", nearest, farthest: perPoint(rank), all: true });
    },
  },
};

/** On the atlas, a step tests it whenever the party is lost. This is for a table with a map of its own. */
export const orientation: SkillEffect = {
  barred: (campaign) => (journeyIn(campaign).at ? { reason: "notLost" } : undefined),
  passed: { apply: (play, { id }) => play.emit({ type: "wayFound", who: id }) },
  failed: { apply: (play) => void goAstray(play) },
};
