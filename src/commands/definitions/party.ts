import * as v from "valibot";
import { focusedOn } from "../../rules/campaign/campaign.ts";
import { membersOf, partyOf, partyWith } from "../../rules/campaign/party.ts";
import { isSamePlace } from "../../rules/campaign/together.ts";
import { joinParty, leaveParty } from "../../rules/character/membership.ts";
import type { Id } from "../../rules/core/actor.ts";
import { wholeNumber } from "../../rules/core/arguments.ts";
import type { Play } from "../../rules/core/play.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { setAgentsDay, setDay } from "../../rules/day/calendar.ts";
import { endDay } from "../../rules/day/day.ts";
import { askOracle } from "../../rules/day/oracle.ts";
import { restUntilWhole } from "../../rules/day/rest.ts";
import { joinParties } from "../../rules/world/parties/joining.ts";
import { splitParty, stayBehind } from "../../rules/world/parties/splitting.ts";
import { checkIn } from "../../rules/world/pursuit/collectors.ts";
import { id, nothing, question } from "./args.ts";
import { command, withAlone } from "./command.ts";
import { anyone, gmOnly, own, partyMember } from "./permissions.ts";

const together = { may: partyMember, depends: ["day", "place"], args: nothing } as const;
const calendar = { may: gmOnly, depends: ["day"], card: "public" } as const;
const day = wholeNumber(1, MAX_TYPED);

/** A party's last member brings the party along, or its pursuers and plunder would be left with nobody. */
function moveOver(play: Play, { who, party }: { who: Id; party?: Id | undefined }): void {
  const [from, to] = [partyWith(play.campaign, who), play.campaign.parties[party ?? ""]];
  const isLast = from && from.id !== party && membersOf(play.campaign, from).length === 1;
  if (isLast && to && isSamePlace(from, to)) joinParties(play, { parties: [from.id, to.id] });
  else joinParty(play, { who, party });
}

export const PARTY_COMMANDS = {
  formParty: command({
    may: anyone,
    depends: [],
    quiet: true,
    args: nothing,
    rule: (play) => void partyOf(play),
  }),
  splitParty: command({
    may: partyMember,
    // A player may always take their own characters away.
    decides: ({ members }, owns) => !members.every(owns),
    depends: ["place"],
    card: "public",
    args: v.object({ members: v.array(id) }),
    rule: splitParty,
  }),
  stayBehind: command({
    may: partyMember,
    decides: ({ who }, owns) => !owns(who),
    depends: ["place"],
    card: "public",
    args: v.object({ who: id }),
    rule: stayBehind,
  }),
  joinParties: command({
    may: (sender, { parties }, campaign) =>
      parties.some((party) => partyMember(sender, {}, focusedOn(campaign, { party }))),
    depends: [],
    card: "public",
    args: v.object({ parties: v.tuple([id, id]) }),
    rule: joinParties,
  }),
  joinParty: command({
    ...own,
    depends: [],
    args: v.object({ who: id, party: v.optional(id) }),
    rule: moveOver,
  }),
  leaveParty: command({ ...own, depends: [], args: v.object({ who: id }), rule: leaveParty }),
  endDay: command({ ...together, decides: true, rule: endDay }),
  rest: command({ ...together, decides: true, rule: restUntilWhole }),
  checkIn: command({ ...together, scope: "own", rule: withAlone(checkIn) }),
  setDay: command({ ...calendar, args: v.object({ day, played: v.boolean() }), rule: setDay }),
  setAgentsDay: command({ ...calendar, args: v.object({ day }), rule: setAgentsDay }),
  askOracle: command({
    may: anyone,
    depends: [],
    scope: "own",
    args: v.optional(v.strictObject({ question: v.optional(question, "") }), {}),
    rule: askOracle,
  }),
};
