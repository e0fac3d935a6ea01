import { focusedOn, type Campaign } from "../campaign/campaign.ts";
import { knownActors } from "./actors.ts";
import { knownAftermath } from "./aftermath.ts";
import { knownNarration, knownRegions } from "./ahead.ts";
import { knownAtlas } from "./atlas.ts";
import { knownCharacters } from "./characters.ts";
import { knownDrafts } from "./drafts.ts";
import { knownFight } from "./fight.ts";
import { knownJobs, knownNews } from "./jobs.ts";
import { knownPeople } from "./people.ts";
import { knownSettlements } from "./settlements.ts";
import type { Viewer } from "./viewer.ts";

/** An aftermath comes first, since it reveals fighters. */
function knownFights(campaign: Campaign, viewer: Viewer): Campaign {
  const known = Object.values(campaign.fights).flatMap((fight) => {
    const revealed = knownAftermath(focusedOn(campaign, { fight: fight.id }), fight, viewer);
    return knownFight(revealed, viewer) ?? [];
  });
  return { ...campaign, fights: Object.fromEntries(known.map((fight) => [fight.id, fight])) };
}

// The order matters. A fight shows its actors, an actor may hold a draft, and a settlement reads its hex.
const PARTS = [
  knownNarration,
  knownJobs,
  knownPeople,
  knownNews,
  knownRegions,
  knownFights,
  knownActors,
  knownDrafts,
  knownSettlements,
  knownAtlas,
  knownCharacters,
];

/**
 * The campaign as one player may know it. Whatever is shown to that player is made from this.
 * It runs at every redraw, so each part hands back the very objects in which it has nothing to hide.
 */
export function knownTo(campaign: Campaign, viewer: Viewer): Campaign {
  return PARTS.reduce((known, part) => part(known, viewer), campaign);
}
