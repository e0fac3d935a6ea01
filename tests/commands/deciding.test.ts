import { describe, expect, test } from "vitest";
import { journeyIn } from "../../src/rules/campaign/journey.ts";
import { newEncounter } from "../../src/rules/campaign/encounter.ts";
import { hexAt } from "../../src/rules/campaign/map/atlas.ts";
import { newParty } from "../../src/rules/campaign/party.ts";
import { openProposals } from "../../src/rules/deciding/proposals.ts";
import { readersOf } from "../../src/rules/secrets/audience.ts";
import { knownTo } from "../../src/rules/secrets/gate.ts";
import { aCampaign, aCharacter } from "../rules/playing.ts";
import { lair, north, onTheMap, typesOf } from "../rules/world/journeying.ts";
import { ADA, BO, idOf, must, send, USERS } from "./sending.ts";

const [HOME, BANDITS] = [north(0), idOf("bandits")];
const step = { to: north(1) };

/** Ada is first, and so leads until another is chosen. */
function aTable(settings, hexes = {}, change = (_campaign) => undefined, radius = 3) {
  const campaign = onTheMap(hexes, [aCharacter(ADA), aCharacter(BO)], radius);
  Object.assign(campaign.settings, settings);
  campaign.atlas.seed = 7;
  change(campaign);
  return campaign;
}

const whoMoves = (campaign, isAway = undefined) =>
  ["owner", "friend", "gm"].filter((user) => {
    const sender = { ...USERS[user], isAway };
    return send(campaign, user, "travel", step, { faces: [1], sender }).proposed === false;
  });

describe("who decides", () => {
  test.each([
    [undefined, ["owner", "friend", "gm"]],
    ["leader", ["owner", "gm"]],
    ["gm", ["gm"]],
  ])("with the setting at %s, %j move the party", (decider, users) => {
    expect(whoMoves(aTable({ decider }))).toEqual(users);
  });

  test("the next member leads while the leader is away, dead or in another party", () => {
    const table = (change) => aTable({ decider: "leader" }, {}, change);
    const chosen = table(({ parties }) => void (parties.party.leader = ADA));
    expect(whoMoves(chosen, (who) => who === ADA)).toEqual(["friend", "gm"]);
    expect(whoMoves(table(({ characters }) => void (characters[ADA].fate = "dead")))).toEqual([
      "friend",
      "gm",
    ]);
    const apart = table(({ parties }) => {
      Object.assign(parties.party, { leader: ADA, members: [BO] });
      parties.other = newParty("other", [ADA]);
    });
    expect(whoMoves(apart)).toEqual(["friend", "gm"]);
  });

  test("the lead can be handed over, but only asked for", () => {
    const table = aTable({ decider: "leader" });
    expect(must(table, "friend", "chooseLeader", { who: BO }).after.parties.party.leader).toBe("");
    expect(whoMoves(must(table, "owner", "chooseLeader", { who: BO }).after)).toEqual(["friend", "gm"]);
  });

  test.each([
    ["travel", step],
    ["endDay", {}],
    ["fieldParty", {}],
    ["splitParty", { members: [ADA] }],
    ["answerEncounter", { id: BANDITS, answer: "fight" }],
  ])("another's %s changes nothing but the proposals, rolls nothing, and is public", (name, args) => {
    const met = [newEncounter(BANDITS, "bandits", { count: 2 })];
    const before = aTable({ decider: "leader" }, {}, ({ parties }) => void (parties.party.encounters = met));
    const { after, faces, audience } = must(before, "friend", name, args, { mode: "blind" });
    expect({ ...after, proposals: {} }).toEqual(before);
    expect(openProposals(knownTo(after, USERS.guest))).toMatchObject([{ who: BO, command: name, args }]);
    expect([faces, audience]).toEqual([[], { whisper: [], blind: false }]);
    const [proposal] = openProposals(after);
    expect(must(after, "owner", proposal.command, proposal.args).after.proposals).toEqual({});
  });

  test("what could not be done is refused, and someone outside the party proposes nothing", () => {
    const tired = aTable({ decider: "gm" }, {}, ({ parties }) => void (parties.party.moved = 1));
    expect(send(tired, "friend", "travel", step).refused).toEqual({ reason: "noMovesLeft" });
    expect(send(tired, "guest", "endDay").refused).toEqual({ reason: "notAllowed" });
  });

  test("a second proposal replaces the first, and only its maker or whoever decides can drop it", () => {
    const first = must(aTable({ decider: "gm" }), "friend", "travel", step).after;
    const second = must(first, "friend", "endDay").after;
    expect(openProposals(second).map(({ command }) => command)).toEqual(["endDay"]);
    const [{ id }] = openProposals(second);
    expect(send(second, "owner", "declineProposal", { id }).refused).toEqual({ reason: "notAllowed" });
    expect(must(second, "friend", "declineProposal", { id }).events).toMatchObject([{ withdrawn: true }]);
    const { after } = must(second, "gm", "declineProposal", { id });
    expect(send(after, "gm", "declineProposal", { id }).refused).toEqual({ reason: "proposalOver" });
  });

  test("what a stand-in decided is still carried out if it is played again after the leader is back", () => {
    const replay = {
      steps: [],
      made: [],
      turned: {},
      retake: { faces: [1], from: Infinity, through: Infinity },
    };
    const { after } = must(aTable({ decider: "leader" }), "friend", "travel", step, { replay });
    expect([journeyIn(after).at, after.proposals]).toEqual([step.to, {}]);
  });

  test("a proposal lapses with its day or its place", () => {
    const { after } = must(aTable({ decider: "gm" }), "friend", "travel", step);
    expect(must(after, "gm", "placeParty", { at: north(2) }).after.proposals).toEqual({});
    expect(openProposals({ ...after, day: 2 })).toEqual([]);
  });
});

describe("Narrate first", () => {
  const narrated = { narrateFirst: true };
  const tower = { "0,-1": { sight: "hidden", name: "Red Tower", features: [lair("bandit", 5)] } };
  const seenBy = (campaign) => knownTo(campaign, USERS.owner);

  test("players learn the same, whatever lies ahead", () => {
    const tables = [aTable(narrated, tower), aTable(narrated, { "0,-1": { sight: "hidden" } })];
    const [one, other] = tables.map((table) => must(table, "owner", "travel", step));
    expect([one.events, one.faces]).toEqual([[{ type: "narrationBegan" }], []]);
    expect(seenBy(one.after)).toEqual(seenBy(other.after));
    expect(journeyIn(one.after)).toMatchObject({ at: HOME, moved: 1 });
    for (const name of ["endDay", "travel"])
      expect(send(one.after, "owner", name, { ...step, pushOn: true }).refused).toEqual({
        reason: "gmIsPreparing",
      });
  });

  test("blank land is rolled out of sight", () => {
    const { after } = must(aTable(narrated, {}, undefined, 0), "owner", "travel", step);
    expect(hexAt(after.atlas, step.to)).toMatchObject({ filled: true, sight: "hidden" });
    expect(hexAt(seenBy(after).atlas, step.to)).toBeUndefined();
    expect(after.chronicle.leaves).toEqual({});
  });

  test("the party finds the hex as the GM has changed it, with an encounter or none", () => {
    const waiting = must(aTable(narrated), "owner", "travel", step).after;
    const edited = must(waiting, "gm", "editHex", { at: step.to, terrain: "marsh" }).after;
    for (const encounter of [true, false]) {
      const changed = must(edited, "gm", "changeNarration", { encounter }).after;
      expect(seenBy(changed)).toEqual(seenBy(edited));
      const { after, events } = must(changed, "gm", "showNarration");
      expect(events[0]).toMatchObject({ type: "hexEntered", at: step.to, terrain: "marsh" });
      expect(journeyIn(after)).toMatchObject({ at: step.to, moved: 1, narration: null });
      expect(journeyIn(after).encounters).toHaveLength(Number(encounter));
      expect(must(changed, "gm", "showNarration", {}, { faces: [] }).events.map(({ band }) => band)).toEqual(
        events.map(({ band }) => band),
      );
      expect(send(after, "gm", "showNarration").refused).toEqual({ reason: "nothingToShow" });
    }
  });

  test("a journey waits at a new hex, and says how far is left once that is shown", () => {
    const { after } = must(aTable(narrated), "owner", "travel", { to: north(3) });
    expect(must(after, "gm", "showNarration").events).toContainEqual({
      type: "journeyHalted",
      to: north(3),
      count: 2,
    });
  });

  test("a hex already entered needs no GM unless someone is met there", () => {
    const table = aTable(narrated, { "0,-1": { entered: 1 } });
    const tries = Array.from({ length: 30 }, (_, n) =>
      typesOf(must(table, "owner", "travel", step, { newId: () => idOf(`seed${n}x`) }).events),
    );
    expect(new Set(tries.map(([first]) => first))).toEqual(new Set(["hexEntered", "narrationBegan"]));
    expect(tries.flat()).not.toContain("encounterOpen");
  });

  test("a night beside a lair is the GM's first, and stops a rest", () => {
    const hurt = ({ characters }) => void (characters[ADA].stamina.value = 1);
    const camp = aTable(narrated, { "0,0": { features: [lair("bandit", 5)] } }, hurt);
    const { after, events } = must(camp, "owner", "rest");
    expect([after.day, journeyIn(after).encounters]).toEqual([2, []]);
    expect(typesOf(events)).not.toContain("reactionRolled");
    expect(typesOf(must(after, "gm", "showNarration").events)).toContain("reactionRolled");
    const spared = must(after, "gm", "changeNarration", { encounter: false }).after;
    expect(must(spared, "gm", "showNarration").events).toEqual([{ type: "campUnseen" }]);
  });

  test("what a scout sees is the GM's first, and the party stays where it is", () => {
    const skilled = ({ characters }) => void (characters[ADA].skills.hide.rank = 3);
    const [one, other] = [tower, { "0,-1": { sight: "hidden" } }].map((hexes) =>
      must(aTable(narrated, hexes, skilled), "owner", "scout", { at: step.to }, { faces: [1] }),
    );
    expect([one.events, seenBy(one.after)]).toEqual([other.events, seenBy(other.after)]);
    const { after, events } = must(one.after, "gm", "showNarration");
    expect(events).toMatchObject([{ type: "hexScouted", who: ADA, place: "Red Tower" }]);
    expect(journeyIn(after)).toMatchObject({ at: HOME, moved: 0, narration: null, encounters: [] });
    expect(hexAt(seenBy(after).atlas, step.to).sight).toBe("explored");
  });

  const marshalsAt =
    (at) =>
    ({ parties }) => {
      parties.party.pursuers = [
        { id: idOf("marshals"), kind: "marshals", count: 3, home: at, at, heading: null },
      ];
    };

  test("pursuers who reach the camp wait for the GM, who may let them miss it or call them off", () => {
    const { after } = must(
      aTable(narrated, {}, marshalsAt(north(1))),
      "owner",
      "endDay",
      {},
      { faces: Array(9).fill(3) },
    );
    expect(journeyIn(after)).toMatchObject({ encounters: [], narration: { night: true } });
    const met = (campaign) =>
      journeyIn(must(campaign, "gm", "showNarration").after).encounters.map(({ kind }) => kind);
    expect(met(after)).toEqual(["marshals"]);
    expect(met(must(after, "gm", "changeNarration", { encounter: false }).after)).toEqual([]);
    expect(met(must(after, "gm", "endPursuit", { id: idOf("marshals") }).after)).toEqual([]);
  });

  test("so do those whom the party walks into", () => {
    const table = aTable(narrated, { "0,-1": { entered: 1 } }, marshalsAt(north(1)));
    for (let n = 0; n < 6; n++) {
      const { after, events } = must(table, "owner", "travel", step, { newId: () => idOf(`seed${n}x`) });
      expect(events).toEqual([{ type: "narrationBegan" }]);
      expect(typesOf(must(after, "gm", "showNarration").events)).toContain("pursuersCaughtUp");
    }
  });

  test("putting the party elsewhere ends the wait", () => {
    const { after } = must(aTable(narrated), "owner", "travel", step);
    expect(journeyIn(must(after, "gm", "placeParty", { at: north(2) }).after).narration).toBeNull();
  });

  test("the GM's own encounter is private, whatever the roll mode", () => {
    const { after, audience } = must(aTable(narrated), "gm", "rollEncounter");
    expect(audience.whisper).toEqual(["gm"]);
    expect([journeyIn(after).encounters.length, journeyIn(seenBy(after)).encounters.length]).toEqual([1, 0]);
  });
});

test("removing a party that is gone already leaves the other one alone", () => {
  expect(send(aTable({}), "gm", "removeParty", { party: idOf("gone") }).refused).toEqual({
    reason: "actorGone",
  });
});

test("a choice that the GM makes on a player's Self roll is read by those two, and no other GM or player", () => {
  const forager = aCampaign([aCharacter(ADA, { ranks: { forage: 2 } })]);
  const self = { audience: { whisper: ["owner"], blind: false }, faces: [1] };
  const { after, events } = must(forager, "owner", "useSkill", { who: ADA, skill: "forage" }, self);
  const [{ value: choice }] = events.find(({ type }) => type === "choicesOffered").choices;
  for (const mode of ["public", "private", "blind"]) {
    const args = { who: ADA, skill: "forage", choice };
    const { audience } = must(after, "gm", "chooseOutcome", args, { mode, gms: ["gm", "second gm"] });
    expect(readersOf(audience, "gm"), mode).toEqual(["owner", "gm"]);
  }
});
