import { fightIn, partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { barsTheWay } from "../../../src/rules/campaign/encounter.ts";
import { isPrepared } from "../../../src/rules/campaign/fight.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { isSameHex, neighborsOf, type Coord } from "../../../src/rules/campaign/map/geometry.ts";
import { movesLeft } from "../../../src/rules/character/pace.ts";
import { isAtlasEmpty } from "../../../src/rules/regions/starting.ts";
import { encounterChoices } from "../../../src/rules/world/encounters/choices.ts";
import { attempt, offer, type Move } from "../move.ts";
import type { PlayStyle } from "../play-style.ts";
import { ADVENTURE } from "../random-moves/regions.ts";
import { correctedOffer } from "../random-moves/world.ts";
import type { Random } from "../random.ts";
import { chore } from "./chores.ts";
import { nextFightMove } from "./fighting.ts";
import { nextPreparation } from "./preparing.ts";
import { partyMove } from "./parties.ts";

function wander(campaign: Campaign, random: Random, at: Coord): Move {
  // A party that always rode on would seldom be caught.
  const lingers = journeyIn(campaign).pursuers.length > 0 ? 2 : 8;
  if (movesLeft(campaign) === 0 || random.oneIn(lingers)) return offer("endDay", {});
  const towns = Object.values(campaign.settlements).flatMap(({ hex }) => hex ?? []);
  const [town] = random.oneIn(5) ? random.any(towns.slice(-3)) : [];
  if (town && !isSameHex(town, at)) return attempt("travel", { to: town });
  return offer("travel", { to: random.pick(neighborsOf(at)) });
}

/** Where it matters who decides, the members take turns to ask. `who` has that character's player send the move. */
function byAnyMember(campaign: Campaign, move: Move): Move {
  const { decider = "anyone" } = campaign.settings;
  const members = partyIn(campaign)?.members ?? [];
  const who = members[campaign.day % members.length];
  return who && decider !== "anyone" ? { ...move, args: { ...move.args, who } } : move;
}

/** A move that gets the game on from where it stands, with no need of the GM's say-so. */
export function nextMove(campaign: Campaign, random: Random, style: PlayStyle): Move {
  const { usesAtlas, size, splits, adventure } = style;
  if (adventure && campaign.day === 1 && isAtlasEmpty(campaign))
    return attempt("startAdventure", { text: ADVENTURE });
  const journey = journeyIn(campaign);
  const fight = fightIn(campaign);
  if (fight) return (isPrepared(fight) ? nextPreparation : nextFightMove)(campaign, random, fight);
  if (journey.narration) return offer("showNarration", {});
  const task = chore(campaign, random, size);
  if (task) return task;
  const encounter = journey.encounters.find((open) => barsTheWay(open) || !random.oneIn(5));
  const corrected = encounter && correctedOffer(campaign, encounter);
  if (corrected) return offer("offerToAgents", corrected);
  if (encounter?.kind === "agents" && random.oneIn(6)) return offer("payAgents", { id: encounter.id });
  if (encounter)
    return offer("answerEncounter", {
      id: encounter.id,
      ...random.pick(encounterChoices(campaign, encounter)),
    });
  const parting = splits && partyMove(campaign, random);
  if (parting) return parting;
  if (journey.at) return byAnyMember(campaign, wander(campaign, random, journey.at));
  if (usesAtlas) return offer("beginJourney", {});
  const [pursuer] = random.oneIn(6) ? journey.pursuers : [];
  return pursuer ? offer("catchUp", { id: pursuer.id }) : offer("endDay", {});
}
