// What a window shows before a click, worked out as it does from what the sender knows, against what the click did.
import { mapValues, sum, sumBy, takeWhile } from "es-toolkit";
import { knownToSender } from "../../../src/commands/definitions/command.ts";
import { applyRule } from "../../../src/rules/apply-rule.ts";
import { characterOf, focusedOn, partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { partyHex } from "../../../src/rules/campaign/map/atlas.ts";
import { distanceBetween, keyOf, type Coord } from "../../../src/rules/campaign/map/geometry.ts";
import { knownRoute } from "../../../src/rules/campaign/map/route.ts";
import { GOODS, type GoodKind } from "../../../src/rules/campaign/map/terrain.ts";
import { allParties, daysUntilAgents, membersOf } from "../../../src/rules/campaign/party.ts";
import { settlementOf } from "../../../src/rules/campaign/settlement.ts";
import type { Skill } from "../../../src/rules/campaign/skills.ts";
import { oddsOf } from "../../../src/rules/character/skill-test.ts";
import { previewAftermath } from "../../../src/rules/close-fight.ts";
import { optionsOf } from "../../../src/rules/combat/view/options.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import type { EventOf, GameEvent } from "../../../src/rules/core/events.ts";
import { whyDayCannotEnd } from "../../../src/rules/day/day.ts";
import { balanceOf } from "../../../src/rules/debt/ledger.ts";
import { showNarration } from "../../../src/rules/deciding/narrating.ts";
import {
  allJobs,
  coinsOf,
  daysLeft,
  deadlineIfTaken,
  jobOf,
  raiseFor,
} from "../../../src/rules/jobs/queries.ts";
import { amendsPrice } from "../../../src/rules/living/deeds.ts";
import { goodMarket } from "../../../src/rules/trade/good-market.ts";
import { bedPrice, needsBed } from "../../../src/rules/trade/inn.ts";
import { pricePurchases, saleLinesFor } from "../../../src/rules/trade/loads.ts";
import { slotsToFill, type Load } from "../../../src/rules/trade/market.ts";
import type { AcceptedMove } from "../game.ts";
import type { Name } from "../move.ts";
import { senderOf } from "../users.ts";
import { ensureSame } from "./fault.ts";

/** Each command here has some of these. */
interface Args {
  who: Id;
  traders?: Id[];
  settlement: Id;
  good: GoodKind;
  count?: number;
  load?: Load;
  job: Id;
  to: Coord;
  skill: Skill;
  modifiers: [];
  target: Id;
  weapon?: Id | null;
  how?: string;
}

/** Gives nothing if no window would have shown anything. */
type Preview = (
  known: Campaign,
  step: AcceptedMove,
  args: Args,
) => [shown: unknown, done: unknown] | undefined;

const told = <Type extends GameEvent["type"]>({ events }: AcceptedMove, type: Type) =>
  events.filter((event): event is EventOf<Type> => event.type === type);

const paid = (step: AcceptedMove, reason: string): number =>
  sumBy(told(step, "debtChanged"), ({ amount, cause }) => (cause.reason === reason ? amount : 0));

const dealers = (known: Campaign, { who, traders = [who] }: Args) =>
  traders.map((id) => characterOf(known, id));

const market = (known: Campaign, { settlement }: Args, good: GoodKind) =>
  goodMarket(known, settlementOf(known, settlement), good);

const buying: Preview = (known, step, args) => {
  const loads = pricePurchases(
    market(known, args, args.good),
    dealers(known, args),
    (buyer) => args.count ?? slotsToFill(buyer, args.load),
  );
  return [sum(loads.flatMap(({ prices }) => prices)), paid(step, "bought")];
};

const selling: Preview = (known, step, args) => {
  const lines = (GOODS.includes(args.good) ? [args.good] : GOODS).flatMap((good) =>
    saleLinesFor(known, market(known, args, good), ...dealers(known, args)).slice(0, args.count),
  );
  return [sumBy(lines, ({ price }) => price) + paid(step, "sold"), 0];
};

/** What the aftermath's window shows. New items and ledger lines get their ids only when it is applied. */
export function sheetsIn({ characters, parties }: Campaign, among: Campaign) {
  const sheets = mapValues(among.characters, (_, who) => {
    const { fate, stamina, gems, items = [], ledger = {} } = characters[who] ?? {};
    return { fate, max: stamina?.max, gems, debt: balanceOf(ledger), items: items.map(({ slug }) => slug) };
  });
  return { sheets, debts: mapValues(parties, ({ ledger }) => balanceOf(ledger)) };
}

/**
 * These change a sheet once the fight has closed, and are no part of its aftermath: a town's thanks, and an open
 * choice that is settled as the ransomed are carried off. So the events up to then are compared, and not the sheets.
 */
const AFTER_THE_AFTERMATH: readonly GameEvent["type"][] = ["thanksPaid", "choiceDefaulted"];

/** Without the ids of new items, which a preview makes up. */
const toldOfCharacters = (events: GameEvent[], { characters }: Campaign) =>
  events.flatMap<object>((event) => {
    if (!("who" in event && characters[event.who]) || event.type === "fighterRevealed") return [];
    if (event.type === "packTaken") return { ...event, items: event.items.length };
    return "item" in event && event.type !== "lost" ? { ...event, item: null } : event;
  });

/** What the GM is told that the party will find. */
function arrivalIn(campaign: Campaign) {
  const { name, terrain, features } = partyHex(campaign) ?? {};
  const met = journeyIn(campaign).encounters.map(({ kind, count, friendly, toll }) => [
    kind,
    count,
    friendly,
    toll,
  ]);
  return { name, terrain, features: features?.map(({ kind }) => kind), met };
}

/** The clocks: which jobs run out tonight, whose wages fall due, and that no Agents leave early. */
const endDay: Preview = (known, step) => {
  const late = allJobs(known).filter((job) => job.state === "taken" && (daysLeft(known, job) ?? 1) <= 0);
  const manned = allParties(known).filter((party) => membersOf(known, party).length > 0);
  const hired = Object.values(known.people).filter(({ party }) => party);
  const isPayroll = hired.every((person) => manned.some(({ id }) => id === person.party));
  const soonest = Math.min(...allParties(known).map((party) => daysUntilAgents(known, party)));
  const agents = told(step, "pursuersSent").some(({ band }) => band === "agents");
  return [
    {
      bar: whyDayCannotEnd(known),
      late: late.map(({ id }) => id),
      wages: isPayroll && sumBy(hired, ({ wage }) => wage),
      agents: agents && soonest <= 1,
    },
    {
      late: told(step, "jobFailed").flatMap((job) => (job.late ? job.job : [])),
      wages: isPayroll && paid(step, "wage"),
      agents,
    },
  ];
};

const PREVIEWS: Partial<Record<Name, Preview>> = {
  buyGoods: buying,
  fillSlots: buying,
  sellGoods: selling,
  sellAll: selling,
  stayAtInn(known, step, args) {
    const guests = dealers(known, args).filter((guest) => needsBed(known, guest));
    return [guests.length * bedPrice(known, settlementOf(known, args.settlement)), paid(step, "inn")];
  },
  makeAmends: (known, step, args) => [
    amendsPrice(settlementOf(known, args.settlement)),
    paid(step, "amends"),
  ],
  takeJob(known, { after }, args) {
    const [offered, taken, party] = [jobOf(known, args.job), jobOf(after, args.job), partyIn(known)];
    const coins = coinsOf({ ...offered, raise: party ? raiseFor(known, party) : 0 });
    return [
      [coins, deadlineIfTaken(known, offered)],
      [coinsOf(taken), taken.deadline],
    ];
  },
  handInJob: (known, step, { job }) =>
    told(step, "jobDone").length > 0 ? [coinsOf(jobOf(known, job)) + paid(step, "job"), 0] : undefined,
  travel(known, { events }, { to }) {
    const { at } = journeyIn(known);
    const route = at && distanceBetween(at, to) > 1 ? (knownRoute(known, at, to) ?? []) : [to];
    const onCourse = takeWhile(events, ({ type }) => type !== "wentAstray");
    const walked = onCourse.flatMap((event) => (event.type === "hexEntered" ? keyOf(event.at) : []));
    return [route.slice(0, walked.length).map(keyOf), walked];
  },
  endDay,
  showNarration(known, { after }) {
    let ids = 0;
    const means = { dice: seededDice(0), overruled: true, newId: () => `preview${++ids}` };
    const outcome = applyRule(known, showNarration, {}, means);
    return [outcome.refused ?? arrivalIn(outcome.campaign), arrivalIn(focusedOn(after, known.focus))];
  },
  applyAftermath(known, { after, events }) {
    const preview = previewAftermath(known);
    if (preview.refused) return [preview.refused, undefined];
    if (!events.some(({ type }) => AFTER_THE_AFTERMATH.includes(type)))
      return [sheetsIn(preview.campaign, known), sheetsIn(after, known)];
    const own = takeWhile(events, ({ type }) => type !== "fightClosed");
    return [toldOfCharacters(preview.events, known), toldOfCharacters(own, known)];
  },
  useSkill: (known, step, { who, skill, modifiers }) => [
    oddsOf(known, characterOf(known, who), skill, modifiers).pips,
    told(step, "tested")[0]?.pips,
  ],
  strike(known, step, args) {
    const isChosen = ({ target, weapon, how }: Pick<Args, "target" | "weapon" | "how">) =>
      target === args.target && weapon === args.weapon && how === args.how;
    const option = step.move.offered && optionsOf(known, args.who).strikes.find(isChosen);
    const [struck] = told(step, "struck").filter(({ who }) => who === args.who);
    return option && struck && !("also" in args) ? [option.needs, struck.needs - struck.bonus] : undefined;
  },
};

export function auditPreview(step: AcceptedMove): void {
  const { move, before, sender, args } = step;
  const preview = PREVIEWS[move.name];
  if (!preview || step.overruled || step.proposed) return;
  const sides = preview(knownToSender(senderOf(before, sender), before), step, args as Args);
  if (sides)
    ensureSame(
      ...sides,
      `After [${step.events.map(({ type }) => type)}], what was shown is not what was done`,
    );
}
