import { maxBy, omit, sumBy } from "es-toolkit";
import { mayLead, owns } from "../../commands/permissions.ts";
import { actorFor } from "../../documents/actor.ts";
import { numeral, t } from "../../platform/words.ts";
import { fightIn, partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { allParties, membersOf, partyWith, type Party } from "../../rules/campaign/party.ts";
import type { Skill } from "../../rules/campaign/skills.ts";
import { oddsOf } from "../../rules/character/skill-test.ts";
import { canAdvance } from "../../rules/character/vocation.ts";
import { balanceOf } from "../../rules/debt/ledger.ts";
import { TREASURE_TIERS } from "../../rules/debt/treasure.ts";
import { mountOf } from "../../rules/items/arms.ts";
import { itemsOfType } from "../../rules/items/item.ts";
import { freeSlots } from "../../rules/items/slots.ts";
import { partyOwes } from "../../rules/world/pursuit/collectors.ts";
import { areAgentsOut } from "../../rules/world/pursuit/pursuers.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { agentsText } from "../character/header-view.ts";
import { figureOf } from "../character/skill-looks.ts";
import { skillGroups } from "../character/skills-view.ts";
import { promptText } from "../chronicle/prompt.ts";
import { leaderButton } from "../deciding/buttons.ts";
import { decisionsView } from "../deciding/view.ts";
import { partyJobs } from "../jobs/atlas-view.ts";
import { firstSteps } from "../learn/first-steps.ts";
import { encounterButtons, encounterWords } from "../world/encounter-buttons.ts";
import { toneOf } from "./oracle.ts";
import { dayButton, joinButtons } from "./parties-view.ts";

const QUESTIONS_A_PAGE = 30;

/** Someone who may not look at a character's sheet learns no more of them here. */
function isObserved({ id }: Character): boolean {
  return actorFor(id)?.testUserPermission(game.user, "OBSERVER") ?? false;
}

function memberRow(campaign: Campaign, member: Character) {
  const { id, name, img, stamina, slots, gems } = member;
  if (!isObserved(member)) return { id, name, img };
  const owned = owns(game.user, id);
  const free = freeSlots(member);
  return {
    ...{ id, name, img, stamina, slots, gems, owned },
    vocation: itemsOfType(member, "vocation").at(-1)?.name,
    debt: balanceOf(member.ledger),
    used: slots - free,
    over: free < 0,
    mount: mountOf(member)?.name,
    advance: owned && canAdvance(campaign, member),
    leave: commandButton(
      t("Action.remove"),
      "leaveParty",
      { who: id },
      { title: t("Party.removeNamed", { name }) },
    ),
  };
}

function bestAt(campaign: Campaign, members: Character[], skill: Skill, name: string) {
  const figures = members.map((member) => {
    const { pips } = oddsOf(campaign, member, skill);
    return { who: member.id, best: member.name, ...figureOf(skill, member.skills[skill].rank, pips) };
  });
  const best = maxBy(figures, ({ figure }) => figure);
  if (!best?.figure) return figureOf(skill, 0, 0);
  const { who } = best;
  return { ...best, test: owns(game.user, who) && commandButton(name, "useSkill", { who, skill }) };
}

/** The welcome's next steps, for a party that has only just been rolled. */
export function onwardSteps(campaign: Campaign, leave: () => Promise<unknown>): Button[] {
  const party = partyIn(campaign);
  if (
    !game.user.isGM ||
    !party ||
    campaign.day !== 1 ||
    allParties(campaign).length > 1 ||
    party.members.length === 0 ||
    journeyIn(campaign).at ||
    fightIn(campaign)
  )
    return [];
  return Object.entries(omit(firstSteps(), ["party"])).map(([name, step]) => ({
    label: t(`Welcome.step.${name}.name`),
    icon: step.icon,
    press: () => leave().then(() => step.take()),
  }));
}

export function partyView(campaign: Campaign, party: Party, pages: number) {
  const members = membersOf(campaign, party);
  const observed = members.filter(isObserved);
  const total = balanceOf(party.ledger) + sumBy(observed, ({ ledger }) => balanceOf(ledger));
  const questions = Object.entries(campaign.questions).sort(([, a], [, b]) => b.order - a.order);
  // With one party, a player who is not in it yet still sees its buttons, and is told why they do not work.
  const leads = mayLead(campaign) || allParties(campaign).length < 2;
  const splitUp = {
    label: t("Parties.splitUp"),
    hint: t("Parties.splitHint"),
    press: async () => (await import("./split-window.ts")).openSplit(party.id),
  };
  const due = partyJobs(campaign).find(({ deadline }) => deadline !== null);
  const shown = questions.slice(0, pages * QUESTIONS_A_PAGE);
  return {
    party,
    day: campaign.day,
    clock: areAgentsOut(campaign) || partyOwes(campaign) ? agentsText(campaign) : t("Party.unhunted"),
    deadline: due && t("Jobs.due", { title: due.title, day: due.deadline }),
    endDay: dayButton(t("Party.endDay"), "endDay", { icon: "campfire" }),
    rest: dayButton(t("Party.rest"), "rest", { icon: "night-sleep", hint: t("Party.restHint") }),
    checkIn: commandButton(
      t("Party.checkIn"),
      "checkIn",
      {},
      { icon: "wax-seal", hint: t("Party.checkInHint") },
    ),
    encounters: journeyIn(campaign).encounters.map((met) => ({
      ...encounterWords(campaign, met),
      id: met.id,
      buttons: encounterButtons(campaign, met),
    })),
    leads,
    decisions: decisionsView(campaign),
    leader: leaderButton(campaign),
    splitUp: mayLead(campaign) && members.length > 0 && splitUp,
    joins: joinButtons(campaign),
    shared: campaign.settings.sharedDebt,
    total: { saved: total < 0, coins: numeral(Math.abs(total)) },
    members: members.map((member) => memberRow(campaign, member)),
    others: Object.values(campaign.characters)
      .filter(({ id, fate }) => fate === "alive" && !partyWith(campaign, id) && owns(game.user, id))
      .map(({ id, name }) =>
        commandButton(t("Party.add", { name }), "joinParty", { who: id, party: party.id }),
      ),
    groups: skillGroups((skill, name) => bestAt(campaign, observed, skill, name)),
    tiers: TREASURE_TIERS.map((tier) => ({
      find: commandButton(t(`Treasure.tier.${tier}`), "findTreasure", { tier }),
      holds: t(`Treasure.holds.${tier}`),
    })),
    questions: shown.map(([id, asked]) => ({
      ...asked,
      prompt: promptText(asked.faces?.slice(2) ?? []),
      tone: toneOf(asked.answer),
      strike: commandButton(
        t("Chronicle.strike"),
        "strikeAnswer",
        { id },
        { title: t("Chronicle.remove", { text: asked.question || t("Oracle.unspoken") }) },
      ),
    })),
    earlier: questions.length - shown.length,
  };
}
