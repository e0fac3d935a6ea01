import { t } from "../../platform/words.ts";
import type { Id } from "../../rules/actor.ts";
import { optionsOf } from "../../rules/combat/view/options.ts";
import { GOODS } from "../../rules/items/goods.ts";
import { askWhich } from "../base/ask-which.ts";
import { commandButton, type Control } from "../base/buttons.ts";
import { perform } from "../perform.ts";
import { aimsOf } from "./aims.ts";
import { seeFight, type Seen, type SeenFighter } from "./seen.ts";
import { strikeControl } from "./strike-aims.ts";

/** The creatures whose tokens this user has targeted. */
function targeted(): Id[] {
  return [...game.user.targets].flatMap(({ actor }) => actor?.ref ?? []);
}

/** Each way to hit each foe, likeliest first; and for those out of reach, a strike that says where to stand. */
function strikesWith(seen: Seen, { who, side }: SeenFighter, weapon: Id): Control[] {
  const { strikes, inHand } = optionsOf(seen.campaign, who);
  const foes = [...seen.fighters.values()].filter((one) => one.side !== side && one.standing);
  if (foes.length === 0) return [];
  if (inHand !== weapon) return [commandButton(t("Orders.takeInHand"), "readyWeapon", { who, weapon })];
  const open = strikes.filter((option) => option.weapon === weapon).sort((a, b) => b.wound - a.wound);
  const beyond = foes.filter((foe) => !open.some(({ target }) => target === foe.who));
  return [
    ...open.flatMap((option) =>
      foes.filter((foe) => foe.who === option.target).map((foe) => strikeControl(who, foe, option)),
    ),
    ...beyond.map((foe) =>
      commandButton(t("Aim.tooFar.title", { target: foe.body.name }), "strike", {
        who,
        target: foe.who,
        weapon,
      }),
    ),
  ];
}

/** A click on a weapon. It strikes the user's targets, or asks whom; with no fight or no foe it is a plain roll. */
export async function useWeapon(who: Id, weapon: Id): Promise<unknown> {
  const seen = seeFight();
  const fighter = seen?.underWay ? seen.fighters.get(who) : undefined;
  const plain = commandButton(t("Orders.plainRoll"), "rollWeapon", { who, weapon });
  if (!seen || !fighter) return plain.press();
  const [target, also] = targeted().filter((one) => one !== who && seen.fighters.get(one)?.standing);
  if (target) return perform("strike", { who, weapon, target, also });
  const strikes = strikesWith(seen, fighter, weapon);
  if (strikes.length === 0) return plain.press();
  const name = fighter.body.items.find(({ id }) => id === weapon)?.name ?? "";
  return askWhich(name, t("Orders.whom", { who: fighter.body.name }), [...strikes, plain]);
}

/** A click on a rune by someone in a fight that is on. */
export async function useRune(who: Id, item: Id): Promise<unknown> {
  const seen = seeFight();
  const fighter = seen?.fighters.get(who);
  const rune = fighter?.body.items.find(({ id }) => id === item);
  if (!seen || !fighter || rune?.type !== "rune") return perform("castRune", { who, item });
  if (rune.effect === "create") {
    const goods = GOODS.map((good) => commandButton(t(`Term.good.${good}`), "castRune", { who, item, good }));
    return askWhich(rune.name, t("Orders.whichGood"), goods);
  }
  const [target] = targeted().filter((one) => seen.fighters.has(one));
  const aim = aimsOf(seen, fighter, optionsOf(seen.campaign, who)).find(({ key }) => key === item);
  if (target || !aim) return perform("castRune", { who, item, target });
  const targets = [...seen.fighters.values()].flatMap((one) => aim.at(one) ?? []);
  return askWhich(rune.name, t(`Orders.runeOn.${rune.area === "field" ? "field" : "one"}`), targets);
}
