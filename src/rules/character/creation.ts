import type { Id } from "../actor.ts";
import { itemFor } from "../items/stock.ts";
import type { Play } from "../play.ts";
import { purchaseItem } from "../trade/shops.ts";
import { helperIn } from "./affinities.ts";
import { newCharacter } from "./character.ts";
import { joinParty } from "./membership.ts";
import { partyOf } from "./party.ts";
import { spendPoints } from "./points.ts";
import { SKILLS, type Skill } from "./skills.ts";
import { takeVocation } from "./vocation.ts";

/** Every choice that goes into a new character. Things are named by slug. */
export interface Build {
  name: string;
  /** Empty for the vocation's portrait. */
  img: string;
  vocation: string;
  ranks: Partial<Record<Skill, number>>;
  /** To buy on debt, or "". */
  weapon: string;
}

export function createCharacter(play: Play, { name, img, vocation, ranks, weapon }: Build): Id {
  // Formed first, or it would take the newcomer in unannounced.
  partyOf(play);
  const who = play.newId();
  const character = (play.campaign.characters[who] = { ...newCharacter(who, name), img });
  takeVocation(play, { who, spec: itemFor(play.campaign, vocation) });
  if (weapon) purchaseItem(play, character, itemFor(play.campaign, weapon));

  const carried = character.items.map(({ slug }) => slug);
  for (const skill of SKILLS) {
    spendPoints(play, { who, skill, rank: ranks[skill] ?? 0 });
    const helper = helperIn(carried, skill);
    character.skills[skill].item = character.items.find(({ slug }) => slug === helper)?.id ?? "";
  }
  joinParty(play, { who });
  return who;
}
