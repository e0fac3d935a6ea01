import * as v from "valibot";
import { partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import { ESCORTS, PURSUERS } from "../../rules/campaign/encounter.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import type { Id } from "../../rules/core/actor.ts";
import { flag, idAmong, wholeNumber } from "../../rules/core/arguments.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { travel } from "../../rules/day/travel.ts";
import { changeNarration, showNarration } from "../../rules/deciding/narrating.ts";
import { isReader } from "../../rules/secrets/viewer.ts";
import { answerEncounter } from "../../rules/world/encounters/answers.ts";
import { ENCOUNTER_ANSWERS } from "../../rules/world/encounters/choices.ts";
import { confront, showEncounter } from "../../rules/world/encounters/meeting.ts";
import { rollEncounter } from "../../rules/world/encounters/own-tables.ts";
import { catchUp, endPursuit, showPursuers } from "../../rules/world/pursuit/contact.ts";
import { sendPursuers, setExtortions } from "../../rules/world/pursuit/pursuers.ts";
import { claimsOf, offerToAgents, payAgents } from "../../rules/world/pursuit/seizure.ts";
import { beginJourney } from "../../rules/world/travel/beginning.ts";
import { partWays } from "../../rules/world/travel/escorts.ts";
import { harvest } from "../../rules/world/travel/harvest.ts";
import { banishTrolls, leaveGift } from "../../rules/world/travel/trolls.ts";
import { among, coord, id, index, nothing } from "./args.ts";
import { command, type Permission, type Sender } from "./command.ts";
import { byGM, gmOnly, partyMember } from "./permissions.ts";

/** Anyone in the party decides for it, but only for their own character by name. */
const forWho: Permission<{ who?: Id | undefined }> = (sender, { who }, campaign) =>
  partyMember(sender, {}, campaign) && (who === undefined || sender.owns(who));

/** A player chooses among their own characters' things, or among everyone's for a debt that the party shares. */
const forOwnDebt: Permission<{ id: Id; offered: object }> = (sender, { id, offered }, campaign) =>
  partyMember(sender, {}, campaign) &&
  journeyIn(campaign)
    .encounters.flatMap((encounter) => (encounter.id === id ? claimsOf(campaign, encounter) : []))
    .flatMap(({ assets }) => assets)
    .every(({ key, who }) => !(key in offered) || campaign.settings.sharedDebt || sender.owns(who));

function isKeptFrom(sender: Sender, id: Id, campaign: Campaign): boolean {
  return journeyIn(campaign).encounters.some(
    (encounter) => encounter.id === id && !isReader(sender, encounter),
  );
}

const showing = { ...byGM, args: v.object({ id }), card: "public" } as const;

export const TRAVEL_COMMANDS = {
  beginJourney: command({ args: nothing, may: partyMember, decides: true, rule: beginJourney }),
  travel: command({
    args: v.object({ to: coord, pushOn: flag, resume: flag }),
    may: partyMember,
    decides: true,
    rule: travel,
  }),
  showNarration: command({
    args: nothing,
    may: gmOnly,
    depends: ["place"],
    card: "public",
    rule: showNarration,
  }),
  changeNarration: command({
    args: v.object({ encounter: v.boolean() }),
    may: gmOnly,
    depends: ["place"],
    quiet: true,
    rule: changeNarration,
  }),
  harvest: command({
    args: v.object({ who: v.optional(id), feature: v.optional(index), among, at: v.optional(coord) }),
    may: forWho,
    rule(play, { who, ...resource }, { sender }) {
      // A GM acts for all, which needs no list.
      const owned = sender.isGM
        ? undefined
        : partyIn(play.campaign)?.members.filter((one) => sender.owns(one));
      harvest(play, { ...resource, takers: who ? [who] : owned });
    },
  }),
  banishTrolls: command({ args: nothing, may: partyMember, rule: banishTrolls }),
  leaveGift: command({ args: v.object({ who: id, item: id }), may: forWho, rule: leaveGift }),

  confront: command({
    args: v.object({ feature: index, among }),
    may: partyMember,
    decides: true,
    rule: confront,
  }),
  rollEncounter: command({
    args: nothing,
    may: gmOnly,
    depends: ["place"],
    rule(play, _args, { gms }) {
      if (play.campaign.settings.narrateFirst) play.follow({ readers: gms ?? [] });
      rollEncounter(play);
    },
  }),
  showEncounter: command({ ...showing, rule: showEncounter }),
  answerEncounter: command({
    args: v.object({
      id,
      asked: v.optional(index),
      answer: v.picklist(ENCOUNTER_ANSWERS),
      who: v.optional(id),
      skill: v.optional(v.picklist(SKILLS)),
      item: v.optional(id),
    }),
    // An offering that names no item could be anyone's.
    may: (sender, args, campaign) =>
      forWho(sender, args, campaign) &&
      !isKeptFrom(sender, args.id, campaign) &&
      (args.answer !== "offer" || Boolean(args.who && args.item)),
    decides: ({ answer }) => ["fight", "extort", "turnBack"].includes(answer),
    rule: answerEncounter,
  }),

  partWays: command({
    args: v.object({ kind: v.picklist(ESCORTS), hexes: v.optional(index) }),
    may: partyMember,
    rule: partWays,
  }),

  offerToAgents: command({
    args: v.object({ id, offered: v.record(v.string(), v.boolean()) }),
    may: forOwnDebt,
    depends: [],
    quiet: true,
    rule: offerToAgents,
  }),
  payAgents: command({ args: v.object({ id }), may: partyMember, rule: payAgents }),
  sendPursuers: command({
    ...byGM,
    args: v.strictObject({ kind: idAmong(PURSUERS) }),
    rule: (play, { kind }) => sendPursuers(play, kind),
  }),
  showPursuers: command({ ...showing, rule: showPursuers }),
  setExtortions: command({
    ...byGM,
    args: v.object({ count: wholeNumber(0, MAX_TYPED) }),
    rule: setExtortions,
  }),
  catchUp: command({ args: v.object({ id }), may: gmOnly, rule: catchUp }),
  endPursuit: command({
    args: v.object({ id }),
    may: gmOnly,
    depends: ["fight"],
    rule: (play, args) => endPursuit(play, args.id),
  }),
};
