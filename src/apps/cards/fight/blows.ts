import { owns } from "../../../commands/permissions.ts";
import { listed, numeral, t } from "../../../platform/words.ts";
import { isFightingNow } from "../../../rules/campaign/fight.ts";
import { RAMPAGE_DAMAGE } from "../../../rules/combat/engine/monsters.ts";
import type { StrikeRoll } from "../../../rules/combat/events.ts";
import type { Card, Part, Presenters } from "../parts.ts";
import { ruledOn, ruling } from "../rulings.ts";
import { die, eventLine, namesOf } from "../shapes.ts";
import { blowChoices, foeShieldChoice } from "./choices.ts";

function strikeHeading({ who, weapon }: StrikeRoll, subtitle: string, card: Card): Part {
  const heading = { kind: "heading", subtitle, img: card.nameAndImage(who).img } as const;
  if (!weapon) return { ...heading, title: t("Fight.unarmed"), icon: "fist" };
  const { name, img } = card.nameAndImage(weapon);
  return { ...heading, title: name, itemImg: img };
}

/** The die, with what it needed and where each bonus came from. */
function strikeDie({ die, needs, hit, turned, modifiers, specials }: StrikeRoll): Part {
  const working = [
    t("Strike.needs", { needs }),
    ...modifiers.map(({ source, amount }) =>
      t(`Strike.modifier.${source}`, { amount: numeral(amount, true) }),
    ),
    ...specials.map(({ special, on }) => t(`Strike.special.${special}`, { on })),
  ];
  const outcome = t(hit ? "Strike.hit" : "Strike.miss");
  return {
    kind: "roll",
    faces: [die],
    dark: true,
    label: t("Command.strike"),
    detail: ruledOn(working.join(" · "), turned),
    outcome,
  };
}

/** Someone in a fight may well have meant to strike. */
function howToAim({ who }: StrikeRoll, card: Card): Part[] {
  const fighting = owns(game.user, who) && isFightingNow(card.campaign, who);
  return fighting ? [{ kind: "line", text: t("Strike.atNobody"), detail: t("Strike.howToAim") }] : [];
}

export const BLOW_PRESENTERS: Presenters = {
  struck(event, card) {
    const subtitle = card.say(`Strike.how.${event.how}`, {
      who: event.who,
      whom: namesOf(card, event.targets),
    });
    return [strikeHeading(event, subtitle, card), strikeDie(event), ...ruling(event, card, event.hit)];
  },

  weaponRolled: (event, card) => [
    strikeHeading(event, card.say("Strike.plain", event), card),
    strikeDie(event),
    event.hit
      ? {
          kind: "verdict",
          tone: "good",
          text: t("Strike.hit"),
          detail: t("Strike.damage", { count: event.damage }),
        }
      : { kind: "verdict", tone: "plain", text: t("Strike.miss") },
    ...howToAim(event, card),
  ],

  saveRolled(event, card) {
    const worn = [event.armor, event.shield].flatMap((id) => (id ? card.nameAndImage(id).name : []));
    const detail = ruledOn(card.say("Strike.saveNeeds", event), event.turned);
    const outcome = t(event.saved ? "Strike.saved" : "Strike.noSave");
    return [
      die(event.die, listed(worn) || t("Strike.save"), detail, outcome),
      ...ruling(event, card, event.saved),
    ];
  },

  wounded(event, card) {
    const { who, harm, lost, stamina, max } = event;
    const verdict: Part = {
      kind: "verdict",
      tone: "harm",
      text: stamina === 0 ? t("Term.condition.downed") : t("Strike.lost", { lost }),
      stamina: { value: stamina, max },
      detail: card.say(`Strike.harm.${harm}`, { who, from: stamina + lost, to: stamina }),
    };
    return [verdict, ...foeShieldChoice(event, card)];
  },

  /** The wound that did it has said so. */
  downed: () => [],

  blowWaits: (event, card) => [
    eventLine(event, card, { tone: "harm", icon: "hourglass" }),
    ...blowChoices(event, card),
  ],

  rampaged: ({ who, attack, faces, targets }, card) => [
    {
      kind: "heading",
      title: t(`Strike.rampage.${attack}`),
      subtitle: card.say("Strike.how.strike", { who, whom: namesOf(card, targets) }),
      img: card.nameAndImage(who).img,
    },
    {
      kind: "roll",
      faces,
      dark: true,
      label: t("Command.rampage"),
      detail: t("Strike.rampageTable"),
      outcome: t("Strike.damage", { count: RAMPAGE_DAMAGE[attack] }),
    },
  ],

  claimed: (event, card) => [
    die(event.die, card.say(event.thrall ? "Strike.thrall" : "Strike.prey", event), t("Strike.claimTable")),
  ],
};
