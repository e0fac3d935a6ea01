import type { Campaign } from "../campaign/campaign.ts";
import { newCharacter, STARTING } from "../campaign/character.ts";
import { SKILLS } from "../campaign/skills.ts";
import { helperIn, PATH_SKILLS } from "../character/affinities.ts";
import { armsForSale } from "../character/buying.ts";
import { rollName } from "../character/names.ts";
import { nextVocations } from "../character/vocation.ts";
import { pickOne, type Dice } from "../core/dice.ts";
import type { Play } from "../core/play.ts";
import type { ItemSpec } from "../items/item.ts";
import { packOf } from "../items/stock.ts";
import { createCharacter, type Build } from "./creation.ts";

/** Higher tiers start so deep in debt that nobody should be handed one unasked. */
const HIGHEST_RANDOM_TIER = 3;

const HIGHEST_RANDOM_RANK = 3;

export function isArmed(campaign: Pick<Campaign, "homebrew">, vocation: ItemSpec<"vocation">): boolean {
  return packOf(campaign, vocation).some(({ type }) => type === "weapon");
}

/** The options that pass the test, or all of them if none does. */
function preferring<T>(options: readonly T[], test: (option: T) => boolean): readonly T[] {
  return options.some(test) ? options.filter(test) : options;
}

function rollRanks(dice: Dice, { path, pack }: ItemSpec<"vocation">): Build["ranks"] {
  const suited = SKILLS.filter((skill) => helperIn(pack, skill) ?? PATH_SKILLS[path]?.includes(skill));
  const ranks: Build["ranks"] = {};
  for (let point = 0; point < STARTING.points; point++) {
    const open = SKILLS.filter((skill) => (ranks[skill] ?? 0) < HIGHEST_RANDOM_RANK);
    const skill = pickOne(
      dice,
      preferring(open, (option) => suited.includes(option)),
    );
    ranks[skill] = (ranks[skill] ?? 0) + 1;
  }
  return ranks;
}

/** Armed, with skills that suit the pack, and unlike those already in the campaign where that can be. */
export function rollBuild(campaign: Campaign, dice: Dice): Build {
  const others = Object.values(campaign.characters);
  const held = others.flatMap(({ items }) => items);
  const starts = nextVocations(campaign, newCharacter("", "")).filter(
    ({ tier }) => tier <= HIGHEST_RANDOM_TIER,
  );
  const vocation = pickOne(
    dice,
    preferring(starts, ({ path }) => !held.some((item) => item.type === "vocation" && item.path === path)),
  );
  const weapons = preferring(
    armsForSale(campaign).filter((item) => item.type === "weapon"),
    ({ kind }) => !held.some((item) => item.type === "weapon" && item.kind === kind),
  );
  return {
    name: rollName(dice, others),
    img: "",
    vocation: vocation.slug,
    ranks: rollRanks(dice, vocation),
    weapon: isArmed(campaign, vocation) || weapons.length === 0 ? "" : pickOne(dice, weapons).slug,
  };
}

export function createRandom(play: Play, { count }: { count: number }): void {
  for (let made = 0; made < count; made++) createCharacter(play, rollBuild(play.campaign, play.dice));
}
