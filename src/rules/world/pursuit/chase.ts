import { journeyIn, type Pursuer } from "../../campaign/journey.ts";
import { isSameHex } from "../../campaign/map/geometry.ts";
import { isPrivate } from "../../campaign/privacy.ts";
import { seededDice, type Dice } from "../../core/dice.ts";
import type { Play } from "../../core/play.ts";
import { SPEED } from "../../items/mounts.ts";
import { seedOf } from "../land/survey.ts";
import { holdNight } from "../travel/narration.ts";
import { catchUp } from "./contact.ts";
import { isPointless, turnBack } from "./pursuers.ts";
import { pursuerDistance, stridesOf } from "./tracking.ts";

export const TRACKS_ON = 3;

function ride(play: Play, pursuer: Pursuer): void {
  let ridden = 0;
  for (const stride of stridesOf(play.campaign, pursuer)) {
    Object.assign(pursuer, stride);
    if (++ridden === SPEED.mounted) return;
  }
}

/** Not the table's dice, which the day's card would show. */
function unseenDice({ campaign }: Play, { id }: Pursuer): Dice {
  return seededDice(seedOf(`${campaign.day} ${id}`));
}

/** Each evening. With no map the die is still rolled, and the table moves them on its own. */
export function movePursuers(play: Play): void {
  const journey = journeyIn(play.campaign);
  for (const pursuer of journey.pursuers) {
    if (isPointless(play.campaign, pursuer)) {
      turnBack(play, pursuer);
      continue;
    }
    const die = (isPrivate(pursuer) ? unseenDice(play, pursuer) : play.dice).d6();
    const rode = die >= TRACKS_ON;
    if (rode) ride(play, pursuer);
    const count = pursuerDistance(play.campaign, pursuer);
    const { id, kind: band, readers } = pursuer;
    const tracked = { type: "pursuersTracked", id, band, die, rode, count } as const;
    if (!readers) play.emit(tracked);
    // With no map to show them on, the GM needs the die.
    else if (!pursuer.at) play.emit({ ...tracked, readers });
    if (!rode || !pursuer.at || !isSameHex(pursuer.at, journey.at)) continue;
    if (play.campaign.settings.narrateFirst) (holdNight(play).pursuers ??= []).push(id);
    else catchUp(play, pursuer);
  }
}
