import { record } from "../../campaign/chronicle.ts";
import {
  ESCORTS,
  isFoughtOver,
  isPursuit,
  requireEncounter,
  type Encounter,
} from "../../campaign/encounter.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { requireMember, partyOf, requireMembers } from "../../campaign/party.ts";
import { pay } from "../../character/buying.ts";
import type { Id } from "../../core/actor.ts";
import { forbid, refuse, type Play } from "../../core/play.ts";
import { shareTreasure } from "../../debt/gems.ts";
import { splitDebt } from "../../debt/ledger.ts";
import { rollTreasure, worthOf } from "../../debt/treasure.ts";
import { buyFromMerchant, sellToMerchant, type Merchant } from "../../trade/merchant.ts";
import { giveAway } from "../gifts.ts";
import { settlePursuit } from "../pursuit/contact.ts";
import { countExtortion } from "../pursuit/pursuers.ts";
import { payAgents } from "../pursuit/seizure.ts";
import { losePilgrims, takeAlong } from "../travel/escorts.ts";
import { retraceStep } from "../travel/turning-back.ts";
import { startEncounterFight } from "./battle.ts";
import { isAnswerOpen, PLUNDER, type EncounterAnswer, type EncounterChoice } from "./choices.ts";
import { askParty, closeEncounter, demandToll, revealEncounter } from "./meeting.ts";
import { bribe, charm, hide, talk } from "./talk.ts";

type Response = (play: Play, encounter: Encounter, choice: EncounterChoice) => void;

const closed = (): never => refuse({ reason: "choiceClosed" });

function payToll(play: Play, encounter: Encounter): void {
  const { id, kind, toll } = encounter;
  if (kind === "agents") return payAgents(play, { id });
  // A fine and plunder are not a payment that Counterfeit could cancel.
  const charge = kind === "marshals" ? splitDebt : pay;
  charge(play, requireMembers(play), toll, { reason: `toll-${kind}` });
  record(play, "tollPaid", { band: kind, count: toll });
  closeEncounter(play, encounter);
  if (isPursuit(kind)) settlePursuit(play, id);
}

const offer: Response = (play, encounter, { who, item }) => {
  giveAway(play, who && item ? { who, item } : undefined);
  encounter.friendly = true;
  play.emit({ type: "giftAccepted", band: encounter.kind });
  demandToll(play, encounter);
};

function dealing(deal: (play: Play, merchant: Merchant, who: Id) => void): Response {
  return (play, { merchant }, { who }) => deal(play, merchant ?? closed(), who ?? closed());
}

function escort(play: Play, encounter: Encounter): void {
  takeAlong(play, ESCORTS.find((kind) => kind === encounter.kind) ?? closed());
  closeEncounter(play, encounter);
}

/** Woodsmen fight back, and keep their treasure until they are beaten. */
function extort(play: Play, encounter: Encounter): void {
  const { kind } = encounter;
  const tier = PLUNDER[kind] ?? closed();
  record(play, "extorted", { band: kind });
  losePilgrims(play);
  if (kind === "woodsmen") {
    countExtortion(play);
    return startEncounterFight(play, encounter);
  }
  const treasure = rollTreasure(play.dice, tier);
  shareTreasure(play, requireMembers(play), treasure);
  partyOf(play).plunder += worthOf(treasure);
  closeEncounter(play, encounter);
  countExtortion(play);
}

/** Pursuers whose demand is waived have nothing more to ride for. */
function leave(play: Play, encounter: Encounter): void {
  if (isPursuit(encounter.kind)) return settlePursuit(play, encounter.id);
  closeEncounter(play, encounter);
  play.emit({ type: "encounterEnded", band: encounter.kind });
}

interface Answer extends EncounterChoice {
  id: Id;
  /** How often it had been put to the party when this answer was chosen. */
  asked?: number | undefined;
}

export function answerEncounter(play: Play, { id, asked, ...choice }: Answer): void {
  const { campaign } = play;
  const encounter = requireEncounter(campaign, id);
  if (asked !== undefined && asked !== encounter.asked) refuse({ reason: "encounterChanged" });
  if (choice.who) requireMember(campaign, choice.who);
  if (!isAnswerOpen(campaign, encounter, choice.answer)) forbid(play, { reason: "choiceClosed" });
  // A private encounter can be dropped unseen. Any other answer is the party's doing, so the party knows.
  if (choice.answer === "leave") play.follow(encounter);
  else revealEncounter(play, encounter);
  const responses: Record<EncounterAnswer, Response> = {
    pay: payToll,
    hide,
    talk,
    bribe,
    charm,
    offer,
    turnBack: retraceStep,
    buy: dealing(buyFromMerchant),
    sell: dealing(sellToMerchant),
    escort,
    extort,
    fight: startEncounterFight,
    leave,
  };
  play.emit({ type: "encounterAnswered", band: encounter.kind, answer: choice.answer });
  responses[choice.answer](play, encounter, choice);
  const stillOpen = journeyIn(campaign).encounters.some((open) => open.id === id);
  if (stillOpen && !isFoughtOver(campaign, encounter)) askParty(play, encounter);
}
