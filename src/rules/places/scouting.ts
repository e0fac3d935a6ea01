import { whyPartyIsHeld } from "../campaign/busy.ts";
import { characterOf, type Campaign } from "../campaign/campaign.ts";
import { hexAt, partyHex, requireHere, requireSpace } from "../campaign/map/atlas.ts";
import { coordOf, distanceBetween, isSameHex, neighborsOf, type Coord } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { foesOf, isHeld } from "../campaign/map/place.ts";
import { shownHex } from "../campaign/map/sites.ts";
import { partyOf } from "../campaign/party.ts";
import { tableAt } from "../campaign/region.ts";
import { testSkill } from "../character/skill-test.ts";
import type { Id } from "../core/actor.ts";
import { seededDice } from "../core/dice.ts";
import type { Refusal } from "../core/events.ts";
import { forbid, refuse, snapshot, type Play } from "../core/play.ts";
import { bestChance } from "../world/encounters/choices.ts";
import { drawFrom } from "../world/encounters/drawing.ts";
import { settleDraw } from "../world/encounters/own-tables.ts";
import { refreshFoes } from "../world/encounters/places.ts";
import { FEATURE_ON, rollHex } from "../world/land/fill.ts";
import { freshSeed, landUnseen } from "../world/land/survey.ts";

export const SCOUTING_SKILLS = ["hide", "track"] as const;

/** Any hex next door can be scouted, so that being able to tells nothing of what is in it. */
export function whyCannotScout(campaign: Campaign, at: Coord): Refusal | undefined {
  const here = partyHex(campaign);
  if (!here || distanceBetween(here, at) !== 1) return { reason: "notNextDoor" };
  if (hexAt(campaign.atlas, at)?.sight === "explored") return { reason: "alreadyExplored" };
  return (
    whyPartyIsHeld(campaign) ?? (here.scoutedFrom === campaign.day ? { reason: "scoutedToday" } : undefined)
  );
}

/** The hexes next door that a heard rumor or a taken job points to, and that are not yet explored. */
export function leadsNextDoor(campaign: Campaign): Coord[] {
  const here = partyHex(campaign);
  const pins = [
    ...Object.values(campaign.rumors).map(({ state, pin }) => (state === "heard" ? pin : null)),
    ...Object.values(campaign.jobs).map(({ state, place }) => (state === "taken" && place?.at) || null),
  ];
  return (here ? neighborsOf(here) : []).filter(
    (at) => pins.some((pin) => isSameHex(at, pin)) && hexAt(campaign.atlas, at)?.sight !== "explored",
  );
}

/** What is found stays in the hex until the party gets there. */
function fillFromTable(play: Play, hex: Hex): void {
  const table = tableAt(play.campaign, hex, "features");
  const draw = table && play.dice.d6() >= FEATURE_ON ? drawFrom(play, table, "features") : null;
  // A table that cannot be rolled is tried again on arrival.
  hex.filled = draw !== undefined;
  if (draw) settleDraw(play, hex, draw);
}

function rollUnseen(play: Play, at: Coord): Hex {
  const { atlas, regions } = play.campaign;
  const hex = rollHex(landUnseen(atlas, seededDice(freshSeed(play)), regions), at);
  requireSpace(atlas);
  return hex;
}

/** Shows the players what their scout has seen. */
export function showScouted(play: Play, at: Coord, who: Id): void {
  const { campaign } = play;
  const hex = rollUnseen(play, at);
  hex.sight = "explored";
  if (!hex.filled) fillFromTable(play, hex);
  if (hex.place) refreshFoes(play, hex.place);
  const rows = hex.place && isHeld(hex.place) ? foesOf(campaign, snapshot(hex.place.foes)) : [];
  play.emit({
    type: "hexScouted",
    at: coordOf(at),
    who,
    place: shownHex(campaign, hex).name,
    terrain: hex.terrain,
    foes: rows.map(({ foe, count }) => ({ name: foe.name, count })),
  });
}

/** The party's best chance goes to look. A pass shows all that entering would, and sets off none of it. */
export function scout(play: Play, { at }: { at: Coord }): void {
  const { campaign } = play;
  const here = requireHere(campaign);
  const bar = whyCannotScout(campaign, at);
  if (bar?.reason === "notNextDoor" || bar?.reason === "alreadyExplored") refuse(bar);
  if (bar) forbid(play, bar);
  const { who, skill } = bestChance(campaign, SCOUTING_SKILLS) ?? refuse({ reason: "noScout" });
  here.scoutedFrom = campaign.day;
  if (!testSkill(play, characterOf(campaign, who), skill)) return play.emit({ type: "scoutingFailed", who });
  if (!campaign.settings.narrateFirst) return showScouted(play, at, who);

  rollUnseen(play, at);
  partyOf(play).narration = {
    to: coordOf(at),
    night: false,
    scout: who,
    die: 0,
    seed: freshSeed(play),
    goal: null,
  };
  play.emit({ type: "narrationBegan", scouting: true });
}
