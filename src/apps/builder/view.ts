import { sum } from "es-toolkit";
import { itemNameAndImage } from "../../commands/stores/items.ts";
import { t } from "../../platform/words.ts";
import type { Build } from "../../rules/builder/creation.ts";
import { isArmed } from "../../rules/builder/random-build.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { newCharacter, STARTING } from "../../rules/campaign/character.ts";
import { MAX_RANK, type Skill } from "../../rules/campaign/skills.ts";
import { helperIn } from "../../rules/character/affinities.ts";
import { armsForSale } from "../../rules/character/buying.ts";
import { pipsFor } from "../../rules/character/skill-test.ts";
import { nextVocations, vocationsOf } from "../../rules/character/vocation.ts";
import { itemFor } from "../../rules/items/stock.ts";
import { DEBT_PER_TIER } from "../../rules/items/vocations.ts";
import { figureOf, isPriced } from "../character/skill-looks.ts";
import { skillGroups } from "../character/skills-view.ts";
import { vocationTable, vocationView } from "./vocation-view.ts";

export function pointsUnspent({ ranks }: Build): number {
  return STARTING.points - sum(Object.values(ranks));
}

function skillRow(campaign: Campaign, build: Build, carried: readonly string[], skill: Skill) {
  const rank = build.ranks[skill] ?? 0;
  const helper = helperIn(carried, skill);
  const item = helper && itemNameAndImage(itemFor(campaign, helper)).name;
  return {
    rank,
    helper: item && t(isPriced(skill) ? "Builder.helpsTests" : "Builder.helped", { item }),
    ...figureOf(skill, rank, pipsFor(rank, helper !== undefined, skill)),
    canRaise: rank < MAX_RANK && pointsUnspent(build) > 0,
  };
}

export function builderView(campaign: Campaign, build: Build) {
  const vocation = vocationsOf(campaign).find(({ slug }) => slug === build.vocation);
  const legal = new Set(nextVocations(campaign, newCharacter("", "")).map(({ slug }) => slug));
  const weapons = armsForSale(campaign).filter((item) => item.type === "weapon");
  const bought = weapons.find(({ slug }) => slug === build.weapon);
  const carried = [...(vocation?.pack ?? []), build.weapon];
  return {
    build,
    img: build.img || build.shown,
    table: vocationTable(campaign, (option) => ({
      ...vocationView(campaign, option),
      chosen: option.slug === build.vocation,
      barred: !legal.has(option.slug),
      armed: isArmed(campaign, option),
    })),
    groups: skillGroups((skill) => skillRow(campaign, build, carried, skill)),
    points: pointsUnspent(build),
    vocation: vocation && vocationView(campaign, vocation),
    unarmed: vocation && !isArmed(campaign, vocation),
    weapons: weapons.map((weapon) => ({
      ...itemNameAndImage(weapon),
      slug: weapon.slug,
      price: weapon.price,
      chosen: weapon === bought,
    })),
    debt: (vocation?.tier ?? 0) * DEBT_PER_TIER + (bought?.price ?? 0),
  };
}
