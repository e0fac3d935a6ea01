import { uniq } from "es-toolkit";
import { percent, t } from "../../platform/words.ts";
import type { Id } from "../../rules/actor.ts";
import type { Options, StrikeOption } from "../../rules/combat/view/options.ts";
import { perform } from "../perform.ts";
import type { Control } from "./controls.ts";
import type { SeenFighter } from "./seen.ts";
import { select, type Selection } from "./selection.ts";

/** Something to do to someone. Once it is chosen, everyone whom it could be done to wears its button. */
export interface Aim {
  key: string;
  label: string;
  at(target: SeenFighter): Control | undefined;
}

/** With `also`, the two share the blow. */
export function strikeControl(who: Id, target: SeenFighter, option: StrikeOption, also?: Id): Control {
  const { weapon, how, needs, wound } = option;
  const verb = weapon === null ? "unarmed" : how;
  const figure = percent(wound);
  return {
    label: t(`Aim.${verb}.label`),
    figure,
    brief: verb === "strike",
    title: t(`Aim.${verb}.title`, { target: target.body.name, chance: figure, needs: Math.max(needs, 1) }),
    soft: true,
    press: () => perform("strike", { who, target: target.who, also, weapon, how }),
  };
}

function strikeAims(by: SeenFighter, { strikes, canRampage }: Options, { first }: Selection): Aim[] {
  const { who } = by;
  const at = (target: SeenFighter): StrikeOption[] =>
    strikes.filter((option) => option.target === target.who);
  const best: Aim = {
    key: "best",
    label: t(`Aim.${strikes.some(({ how }) => how === "charge") ? "charge" : "strike"}.label`),
    at(target) {
      const [option] = at(target);
      if (option) return strikeControl(who, target, option);
      if (target.side === by.side || !target.standing || by.knockedDown || canRampage) return undefined;
      const title = t("Aim.tooFar.title", { target: target.body.name });
      return {
        label: t("Aim.tooFar.label"),
        title,
        closed: true,
        press: () => perform("strike", { who, target: target.who }),
      };
    },
  };
  const seconds = strikes.filter((option, place) => strikes[place - 1]?.target === option.target);
  const others = uniq(seconds.map(({ how }) => how)).map((how): Aim => ({
    key: how,
    label: t(`Aim.${how}.label`),
    at(target) {
      const option = at(target).find((other) => other.how === how);
      return option && strikeControl(who, target, option);
    },
  }));
  const split: Aim = {
    key: "split",
    label: t("Aim.split.label"),
    at(target) {
      const option = at(target).find(({ splitWith }) =>
        first ? splitWith.includes(first) : splitWith.length > 0,
      );
      if (!option) return undefined;
      if (first) return strikeControl(who, target, option, first);
      const title = t("Aim.split.title", { target: target.body.name });
      return {
        label: t("Aim.split.first"),
        title,
        soft: true,
        press: () => select({ who, aim: "split", first: target.who }),
      };
    },
  };
  return [best, ...others, ...(strikes.some(({ splitWith }) => splitWith.length > 0) ? [split] : [])];
}

function aimAt(
  key: string,
  label: string,
  isTarget: (target: SeenFighter) => boolean,
  act: (target: Id) => unknown,
): Aim {
  const at = (target: SeenFighter): Control | undefined => {
    const title = t("Aim.upon", { deed: label, target: target.body.name });
    return isTarget(target) ? { label, title, soft: true, press: () => act(target.who) } : undefined;
  };
  return { key, label, at };
}

function runeAims({ who, body, side }: SeenFighter, { runes }: Options): Aim[] {
  return body.items.flatMap((rune) => {
    const ways = runes.filter(({ item, field, target }) => item === rune.id && (field ?? target));
    if (rune.type !== "rune" || ways.length === 0) return [];
    const isCaught = (one: SeenFighter): boolean =>
      (rune.effect === "heal" ? one.side === side : one.side !== side && one.standing) &&
      ways.some(({ field, target }) => target === one.who || field === (one.across ? "short" : one.field));
    return aimAt(rune.id, rune.name, isCaught, (target) =>
      perform("castRune", { who, item: rune.id, target }),
    );
  });
}

/** The first is what a click on a foe does unless another is chosen. */
export function aimsOf(by: SeenFighter, options: Options, selection: Selection, underWay: boolean): Aim[] {
  const { who } = by;
  const among = (command: "drain" | "setTrap", targets: Id[]): Aim[] => {
    const act = (target: Id) => perform(command, { who, target });
    const aim = aimAt(command, t(`Aim.${command}`), (one) => targets.includes(one.who), act);
    return targets.length > 0 ? [aim] : [];
  };
  if (!underWay) return among("setTrap", options.traps);
  return [...strikeAims(by, options, selection), ...among("drain", options.drains), ...runeAims(by, options)];
}
