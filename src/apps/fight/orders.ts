import { compact, maxBy } from "es-toolkit";
import { t } from "../../platform/words.ts";
import { startingFields } from "../../rules/combat/arming.ts";
import { optionsOf, type Options } from "../../rules/combat/view/options.ts";
import { mountOf } from "../../rules/items/arms.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { openSheet } from "../base/open.ts";
import { aimsOf, type Aim } from "./aims.ts";
import { overrulings } from "./overrulings.ts";
import type { SeenFight, SeenFighter } from "./seen.ts";
import { select, selectionIn } from "./selection.ts";
import { strikeButton } from "./strike-aims.ts";
import { suggestionView } from "./suggestion-view.ts";
import { useRune } from "./use-item.ts";

const nameOf = ({ body }: SeenFighter, item: string | null): string =>
  body.items.find(({ id }) => id === item)?.name ?? t("Fight.unarmed");

function readyButtons(fighter: SeenFighter, { readies }: Options): Button[] {
  return readies.map((weapon) =>
    commandButton(t("Orders.ready", { weapon: nameOf(fighter, weapon) }), "readyWeapon", {
      who: fighter.who,
      weapon,
    }),
  );
}

/** Before the fight, nothing costs an action. */
function setupButtons(fighter: SeenFighter, options: Options): (Button | false)[] {
  const { who, body, mounted } = fighter;
  const fields = startingFields(body, mounted).filter((field) => field !== fighter.field);
  return [
    ...fields.map((field) =>
      commandButton(t("Orders.startIn", { field: t(`Term.field.${field}`) }), "deploy", { who, field }),
    ),
    ...readyButtons(fighter, options),
    !!mountOf(body) &&
      commandButton(t(mounted ? "Orders.onFoot" : "Orders.mount"), "deploy", { who, mounted: !mounted }),
  ];
}

/** Every action that needs no target. */
function actionButtons(fighter: SeenFighter, options: Options): (Button | false)[] {
  const { who, across } = fighter;
  const moveTo = (field: string) =>
    t(across ? "Orders.rideHome" : "Orders.moveTo", { field: t(`Term.field.${field}`) });
  const unaimed = options.runes.filter(({ field, target }) => !field && !target);
  return [
    options.canStand && commandButton(t("Command.standUp"), "standUp", { who }, { solid: true }),
    options.canRampage && commandButton(t("Command.rampage"), "rampage", { who }, { solid: true }),
    ...options.moves.map((field) => commandButton(moveTo(field), "changeField", { who, field })),
    ...readyButtons(fighter, options),
    ...unaimed.map(({ item }) => ({
      label: nameOf(fighter, item),
      icon: "rune-stone",
      press: () => useRune(who, item),
    })),
    options.canDismount && commandButton(t("Command.dismount"), "dismount", { who }),
    commandButton(t("Command.pass"), "pass", { who }),
    { ...commandButton(t("Command.runOne"), "runOne", { who }), hint: t("Orders.autopilot") },
  ];
}

/** The targets' own buttons may be out of sight, far down the tracker. */
function bestStrike({ fighters }: SeenFight, { who }: SeenFighter, { strikes }: Options): Button | undefined {
  const option = maxBy(strikes, ({ wound }) => wound);
  const target = option && fighters.get(option.target);
  if (!option || !target) return undefined;
  const { title, brief, soft, ...strike } = strikeButton(who, target, option);
  return { ...strike, label: t("Board.bestStrike"), icon: "crossed-sabres", hint: title ?? "" };
}

function promptFor(seen: SeenFight, fighter: SeenFighter, options: Options, aim: Aim | undefined): string {
  if (!aim || fighter.knockedDown || options.canRampage) return "inHand";
  if (![...seen.fighters.values()].some((target) => aim.at(target)?.soft)) return "noReach";
  return aim.key === "best" ? "pick" : "aimed";
}

/** The selected fighter's panel, and the aim that its targets show. */
export function ordersIn(seen: SeenFight) {
  const { fighter, ...selection } = selectionIn(seen);
  if (!fighter?.mine) return undefined;
  const { who, body, standing } = fighter;
  const { fight, round, underWay } = seen;
  const { isGM } = game.user;
  const options = optionsOf(seen.campaign, who);
  const acts = standing && !fight.outcome && (!underWay || round.acting.includes(who) || isGM);
  const aims = acts ? aimsOf(seen, fighter, options, selection) : [];
  const aim: Aim | undefined = aims.find(({ key }) => key === selection.aim) ?? aims[0];
  const pick = ({ key, label }: Aim): Button => ({
    label,
    pressed: key === aim?.key,
    // Without the tick, the chosen "Strike" looks like the button that strikes.
    ...(key === aim?.key && { icon: "check-mark" }),
    press: () => select({ who, aim: key }),
  });
  const { overruling = false, suggesting = false } = selection;
  const maySuggest = acts && underWay;
  const prompt = selection.first ? "second" : promptFor(seen, fighter, options, aim);
  return {
    who,
    aim,
    name: body.name,
    hint: t(`Orders.hint.${prompt}`, { weapon: nameOf(fighter, options.inHand), action: aim?.label }),
    aims: aims.length > 1 ? aims.map(pick) : [],
    actions: compact([
      acts && underWay && aim?.key === "best" && bestStrike(seen, fighter, options),
      ...(acts ? (underWay ? actionButtons : setupButtons)(fighter, options) : []),
    ]),
    suggestion: maySuggest && suggesting && suggestionView(seen.campaign, who),
    links: compact([
      maySuggest && {
        label: t("Suggest.label"),
        // Its tooltip would cover the suggestion.
        ...(!suggesting && { hint: t("Suggest.hint") }),
        pressed: suggesting,
        press: () => select({ ...selection, who, suggesting: !suggesting }),
      },
      { label: t("Orders.sheet"), press: () => openSheet(who) },
      isGM && {
        label: t("Orders.overrule"),
        pressed: overruling,
        press: () => select({ ...selection, who, overruling: !overruling }),
      },
    ]),
    overrulings: compact(overruling ? overrulings(fighter, seen) : []),
  };
}

export type Orders = ReturnType<typeof ordersIn>;
