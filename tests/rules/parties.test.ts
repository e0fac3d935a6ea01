import { describe, expect, test } from "vitest";
import { DEFINITIONS } from "../../src/commands/definitions/table.ts";
import { giveItem } from "../../src/rules/belongings/moves.ts";
import { newEncounter } from "../../src/rules/campaign/encounter.ts";
import { focusFor } from "../../src/rules/campaign/focus.ts";
import { ORIGIN } from "../../src/rules/campaign/map/geometry.ts";
import { allParties, newParty, partyWith } from "../../src/rules/campaign/party.ts";
import { joinParty } from "../../src/rules/character/membership.ts";
import { applyAftermath } from "../../src/rules/close-fight.ts";
import { rollAftermath } from "../../src/rules/combat/aftermath/rolling.ts";
import { setDay } from "../../src/rules/day/calendar.ts";
import { endDay } from "../../src/rules/day/day.ts";
import { travel } from "../../src/rules/day/travel.ts";
import { splitEntry } from "../../src/rules/debt/entries.ts";
import { giveGems } from "../../src/rules/debt/gems.ts";
import { settleSharing } from "../../src/rules/debt/sharing.ts";
import { assist } from "../../src/rules/house-rules/assistance.ts";
import { removeParty } from "../../src/rules/keeping/removal.ts";
import { joinParties } from "../../src/rules/world/parties/joining.ts";
import { splitParty, stayBehind } from "../../src/rules/world/parties/splitting.ts";
import { aFight } from "./combat/fighting.ts";
import { aCharacter, play, refusalOf } from "./playing.ts";
import { accountsAt, inTown, owed } from "./trade/towns.ts";
import { north, onTheMap } from "./world/journeying.ts";

const trio = (sketch = {}) => ["ada", "bo", "cy"].map((id) => aCharacter(id, structuredClone(sketch)));
const as = (campaign, who) => ({ ...campaign, focus: focusFor(campaign, [who]) });
const split = (campaign, ...members) => play(as(campaign, members[0]), splitParty, { members }).campaign;
const stay = (campaign, who) => play(as(campaign, who), stayBehind, { who }).campaign;
const both = (campaign) => ({ parties: Object.keys(campaign.parties) });
const join = (campaign) => play(campaign, joinParties, both(campaign)).campaign;
/** A 1 on Hex Fill meets nobody. */
const walk = (campaign, who, to, faces = [1]) => play(as(campaign, who), travel, { to }, faces).campaign;
const night = (campaign, faces = []) => play(campaign, endDay, {}, faces).campaign;
const debts = (campaign) => ["ada", "bo", "cy"].map((who) => owed(campaign, who));
const marshals = (at) => ({ id: "law", kind: "marshals", count: 4, home: at, at, heading: null });

describe("a party that splits", () => {
  test("travels apart on one calendar, meets again, and keeps the earlier deadline", () => {
    let campaign = walk(split(onTheMap({}, trio()), "bo", "cy"), "bo", north(1));
    expect(allParties(campaign)).toMatchObject([
      { members: ["ada"], at: ORIGIN, moved: 0 },
      { members: ["bo", "cy"], at: north(1), moved: 1, agentsOn: 31 },
    ]);
    expect(refusalOf(campaign, joinParties, both(campaign))).toEqual({ reason: "partiesApart" });
    campaign = walk(night(campaign), "ada", north(1));
    partyWith(campaign, "bo").agentsOn = 12;
    expect(allParties(join(campaign))).toMatchObject([
      { id: "party", members: ["ada", "bo", "cy"], agentsOn: 12, moved: 1 },
    ]);
    expect(campaign.day).toBe(2);
  });

  test("is followed by the same pursuers, who are one band again when it joins", () => {
    const start = onTheMap({}, trio());
    Object.assign(start.parties.party, { pursuers: [marshals(north(-3))], plunder: 100, extortions: 2 });
    const apart = split(start, "cy");
    expect(allParties(apart)).toMatchObject([
      { pursuers: [{ count: 4 }], plunder: 67, extortions: 2 },
      { pursuers: [{ count: 4 }], plunder: 33, extortions: 2 },
    ]);
    partyWith(apart, "cy").pursuers[0].at = north(-1);
    expect(allParties(join(apart))).toMatchObject([
      { pursuers: [{ at: north(-1) }], plunder: 100, extortions: 2 },
    ]);
  });

  test("does not shake off its pursuers or its plunder by moving over, one by one, to someone who stayed", () => {
    const start = inTown(trio());
    Object.assign(start.parties.party, { pursuers: [marshals(null)], plunder: 90 });
    let campaign = stay(start, "cy");
    const party = partyWith(campaign, "cy").id;
    for (const who of ["ada", "bo"])
      ({ campaign } = play(as(campaign, who), DEFINITIONS.joinParty.rule, { who, party }));
    expect(allParties(campaign)).toMatchObject([
      { members: ["bo", "cy", "ada"], pursuers: [{ count: 4 }], plunder: 90 },
    ]);
  });

  test("must leave someone, cannot dodge a toll, and stops at 20 parties", () => {
    const campaign = onTheMap({}, trio());
    const reason = (world, members) => refusalOf(world, splitParty, { members })?.reason;
    expect([[], ["ada", "bo", "cy"], ["zed"]].map((members) => reason(campaign, members))).toEqual([
      "nobodyLeft",
      "nobodyLeft",
      "actorGone",
    ]);
    campaign.parties.party.encounters = [newEncounter("met", "bandits", { toll: 20 })];
    expect(reason(campaign, ["bo"])).toBe("wayBarred");
    const names = Array.from({ length: 21 }, (_, place) => `c${place}`);
    const full = names.slice(2).reduce(
      (world, who) => split(world, who),
      onTheMap(
        {},
        names.map((id) => aCharacter(id)),
      ),
    );
    expect([allParties(full).length, reason(full, ["c1"])]).toEqual([20, "tooManyParties"]);
  });

  test("gives and helps only in the same place", () => {
    const start = onTheMap({}, trio({ carrying: ["mace"], gems: 1 }));
    start.settings.assistance = true;
    const beside = as(split(start, "bo"), "ada");
    const apart = as(walk(beside, "bo", north(1)), "ada");
    for (const [rule, rest] of [
      [giveItem, { item: "ada-mace" }],
      [giveGems, { count: 1 }],
      [assist, { task: "hide" }],
    ]) {
      const choice = { who: "ada", to: "bo", ...rest };
      expect(refusalOf(beside, rule, choice)).toBeUndefined();
      expect(refusalOf(apart, rule, choice)).toEqual({ reason: "apart", who: "ada", to: "bo" });
    }
    expect(refusalOf(apart, joinParty, { who: "bo", party: "party" })).toEqual({ reason: "partiesApart" });
    expect(play(beside, joinParty, { who: "bo", party: "party" }).campaign.parties.party.members).toContain(
      "bo",
    );
  });
});

describe("the end of the day", () => {
  test("rests everyone once, and names each party", () => {
    const campaign = split(onTheMap({}, trio({ stamina: { value: 1, max: 3 } })), "cy");
    const { campaign: after, events } = play(campaign, endDay, {});
    expect(Object.values(after.characters).map(({ stamina }) => stamina.value)).toEqual([2, 2, 2]);
    expect(events.map((event) => event.party ?? event.who ?? event.type)).toEqual([
      "dayEnded",
      "party",
      "ada",
      "bo",
      partyWith(after, "cy").id,
      "cy",
    ]);
  });

  test("says which party holds it up", () => {
    const campaign = split(onTheMap({}, trio()), "cy");
    const other = partyWith(campaign, "cy");
    other.encounters = [newEncounter("met", "bandits", { toll: 20 })];
    expect(refusalOf(as(campaign, "ada"), endDay, {})).toEqual({
      reason: "dayHeldByEncounter",
      party: other.id,
      band: "bandits",
    });
    expect(refusalOf(as(campaign, "cy"), endDay, {})).toEqual({ reason: "wayBarred", band: "bandits" });
  });

  test("does not come by itself on a long journey while another party has a move", () => {
    const halted = walk(split(onTheMap({}, trio()), "cy"), "ada", north(3));
    expect([halted.day, halted.parties.party.at]).toEqual([1, north(1)]);
    expect(refusalOf(halted, travel, { to: north(3), resume: true })?.reason).toBe("othersMayMove");
    const onward = walk(walk(halted, "cy", north(-1)), "ada", north(3));
    expect([onward.day, onward.parties.party.at]).toEqual([2, north(2)]);
  });
});

test("the spoils of a fight go to the party that fought, whichever one is looked at", () => {
  const table = aFight(
    { ann: {} },
    { bo: { stamina: 0 } },
    { outcome: { winner: "players", how: "broke" }, treasure: [1] },
  );
  table.campaign.characters.cy = aCharacter("cy");
  table.campaign.parties.other = { ...newParty("other", ["cy"]), order: 2 };
  table.campaign.focus.party = "other";
  table.play(rollAftermath, {}, [1, 3, 4]).play(applyAftermath, {});
  expect([owed(table.campaign, "ann"), owed(table.campaign, "cy")]).toEqual([-7, 0]);
});

describe("someone who stays in a town", () => {
  test("is checked in for as long as they stay, and can be fetched", () => {
    let campaign = stay(inTown([aCharacter("ada"), aCharacter("bo", { debt: 100 })]), "bo");
    campaign = play(campaign, setDay, { day: 41, played: true }).campaign;
    expect(partyWith(campaign, "bo")).toMatchObject({
      parked: true,
      agentsOn: 71,
      atCollector: true,
      pursuers: [],
    });
    expect(allParties(join(campaign))).toMatchObject([{ members: ["ada", "bo"], parked: false }]);
  });

  test("holds up no journey, and cannot stay on the open road or hide from pursuers", () => {
    const road = onTheMap({}, trio());
    expect(refusalOf(road, stayBehind, { who: "cy" })).toEqual({ reason: "stayNeedsTown" });
    const parked = play(road, stayBehind, { who: "cy" }, [], true).campaign;
    expect(walk(parked, "ada", north(3), [1, 1, 1]).day).toBe(3);
    expect(partyWith(walk(parked, "cy", north(1)), "cy").parked).toBe(false);
    const hunted = inTown([aCharacter("ada")]);
    hunted.parties.party.pursuers = [marshals(null)];
    expect(refusalOf(hunted, stayBehind, { who: "ada" })).toEqual({ reason: "stayWhilePursued" });
  });
});

describe("with One party debt", () => {
  /** They brought 100, 200 and 300, and have since spent 90 and banked 600. */
  function pooled() {
    const members = trio().map(({ id }, place) => aCharacter(id, { debt: 100 * (place + 1) }));
    const campaign = inTown(members, { accounts: { party: 600 } });
    campaign.settings.sharedDebt = true;
    return play(play(campaign, settleSharing, {}).campaign, splitEntry, { amount: 90, note: "" }).campaign;
  }

  test("each half takes what it brought and its share since, and they pool it again", () => {
    const apart = split(pooled(), "cy");
    expect(debts(apart)).toEqual([360, 360, 330]);
    expect(Object.values(accountsAt(apart))).toEqual([400, 200]);
    expect([debts(join(apart)), accountsAt(join(apart))]).toEqual([[690, 690, 690], { party: 600 }]);
  });

  test("what one half spends alone stays its own, however often they part", () => {
    const spent = play(as(split(pooled(), "cy"), "ada"), splitEntry, { amount: 60, note: "Wine" }).campaign;
    expect(debts(split(join(split(join(spent), "cy")), "cy"))).toEqual([420, 420, 330]);
  });

  test("removing a party loses no debt, and does not turn time back", () => {
    const later = { ...split(pooled(), "cy"), day: 13 };
    const { campaign } = play(as(later, "ada"), removeParty, {});
    expect([debts(campaign), night(as(campaign, "cy")).day]).toEqual([[130, 230, 330], 14]);
  });
});
