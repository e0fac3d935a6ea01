import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { focusedOn } from "../../../src/rules/campaign/campaign.ts";
import { newEncounter } from "../../../src/rules/campaign/encounter.ts";
import { newPerson } from "../../../src/rules/campaign/person.ts";
import { applyAftermath } from "../../../src/rules/close-fight.ts";
import { planAftermath } from "../../../src/rules/combat/aftermath/plan.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { setDay } from "../../../src/rules/day/calendar.ts";
import { travel } from "../../../src/rules/day/travel.ts";
import {
  abandonJob,
  failJob,
  handInJob,
  markGoalMet,
  removeJob,
  tickStep,
  whyCannotHandIn,
} from "../../../src/rules/jobs/finishing.ts";
import { orderJob, reviseJob } from "../../../src/rules/jobs/orders.ts";
import { offerJob } from "../../../src/rules/jobs/preparing.ts";
import { termsOf } from "../../../src/rules/jobs/queries.ts";
import { takeJob, writeBond } from "../../../src/rules/jobs/taking.ts";
import { isGone, patronOf } from "../../../src/rules/jobs/whereabouts.ts";
import * as remove from "../../../src/rules/keeping/removal.ts";
import { stakesInParty, stakesInRecords, stakesInSettlement } from "../../../src/rules/keeping/stakes.ts";
import { die } from "../../../src/rules/people/editing.ts";
import { ransomCaptives } from "../../../src/rules/trade/services.ts";
import { joinParties } from "../../../src/rules/world/parties/joining.ts";
import { splitParty } from "../../../src/rules/world/parties/splitting.ts";
import { aFight } from "../combat/fighting.ts";
import { play, refusalOf } from "../playing.ts";
import { owed, packOf } from "../trade/towns.ts";
import { hexOf, lair, north, typesOf, wolves } from "../world/journeying.ts";
import {
  after,
  asKnown,
  daysLater,
  inOlova,
  movedTo,
  offered,
  OLOVA,
  onJob,
  SABEN,
  taken,
  theJob,
  TOWER,
} from "./hiring.ts";

const whyNot = (campaign, rule, choice = {}) =>
  refusalOf(campaign, rule, { job: theJob(campaign).id, ...choice })?.reason;
const debts = (campaign) => ["ada", "bo"].map((who) => owed(campaign, who));
const thereAndBack = (campaign) => movedTo(movedTo(campaign, TOWER), OLOVA);
const changed = (campaign, change) => produce(campaign, (draft) => void change(draft));
const withIlse = (facts = {}, campaign = inOlova()) => ({
  ...campaign,
  people: { ilse: newPerson("ilse", { name: "Ilse", settlement: "olova", ...facts }) },
});

describe("an offer", () => {
  test("is unknown to players while it is hidden, and cannot be taken", () => {
    const hidden = offered(inOlova(), { offered: false });
    expect(asKnown(hidden).jobs).toEqual({});
    expect(whyNot(hidden, takeJob)).toBe("jobNotOffered");
    expect(theJob(asKnown(onJob(hidden, offerJob))).title).toBe("An errand");
  });

  test("is heard of at the patron's home, and taken only there", () => {
    const waiting = offered(inOlova(), { patron: { name: "Ilse", home: { settlement: "saben" } } });
    expect(asKnown(waiting).jobs).toEqual({});
    const there = movedTo(waiting, SABEN);
    expect(theJob(asKnown(there)).state).toBe("offered");
    expect(whyNot(there, takeJob)).toBeUndefined();
    expect(whyNot(movedTo(there, OLOVA), takeJob)).toBe("jobPatronAway");
  });

  test("that is made anywhere is known at once, and its patron's hidden town is not gone", () => {
    const campaign = inOlova();
    campaign.settlements.saben.visited = false;
    const known = asKnown(
      offered(withIlse({ settlement: "saben" }, campaign), { patron: { person: "ilse" }, anywhere: true }),
    );
    expect(known.settlements.saben).toBeUndefined();
    expect(patronOf(known, theJob(known))).toMatchObject({ gone: false, home: { name: "saben", at: SABEN } });
    expect(whyNot(known, takeJob)).toBeUndefined();
  });

  test("of a patron whom the GM hides is not heard of on arriving", () => {
    const waiting = offered(withIlse({ settlement: "saben", hidden: true }), { patron: { person: "ilse" } });
    expect(theJob(movedTo(waiting, SABEN)).heard).toBe(false);
  });

  test("is taken once, and on the terms that were read", () => {
    const campaign = offered(inOlova());
    const terms = termsOf(theJob(asKnown(campaign)));
    expect(whyNot(onJob(campaign, reviseJob, { coins: 10 }), takeJob, { terms })).toBe("jobChanged");
    expect(whyNot(onJob(campaign, reviseJob, { place: { at: north(1) } }), takeJob, { terms })).toBe(
      "jobChanged",
    );
    expect(whyNot(onJob(campaign, takeJob, { terms }), takeJob)).toBe("jobAlreadyTaken");
  });

  test("the 501st open job is refused, and a past one makes room", () => {
    const one = offered(inOlova());
    const jobs = Object.fromEntries(Array.from({ length: 500 }, (_, id) => [id, { ...theJob(one), id }]));
    const order = { title: "More", patron: { name: "Ilse" }, goal: { kind: "steps", steps: ["Go"] } };
    expect(refusalOf({ ...one, jobs }, orderJob, order)).toEqual({ reason: "tooManyJobs", limit: 500 });
    jobs[0].state = "done";
    expect(refusalOf({ ...one, jobs }, orderJob, order)).toBeUndefined();
  });
});

test("of 103 jobs that have ended, a night keeps the latest 100, and every open one", () => {
  const one = offered(inOlova());
  const ended = Array.from({ length: 103 }, (_, since) => ({
    ...theJob(one),
    id: `job${since}`,
    state: "done",
    since,
  }));
  const jobs = { ...one.jobs, ...Object.fromEntries(ended.map((job) => [job.id, job])) };
  expect(Object.values(daysLater({ ...one, jobs }, 1).jobs)).toEqual([theJob(one), ...ended.slice(3)]);
});

describe("a reward", () => {
  test("is shared among the ledgers, once, at the patron's home", () => {
    const job = taken(inOlova(), { coins: 101, gems: 2, items: ["Curved Sword"] });
    expect(whyNot(job, handInJob)).toBe("jobGoalOpen");
    expect(whyNot(movedTo(job, TOWER), handInJob)).toBe("jobPatronAway");
    const paid = onJob(thereAndBack(job), handInJob);
    expect(debts(paid)).toEqual([-51, -50]);
    expect([paid.characters.ada.gems, paid.characters.bo.gems]).toEqual([1, 1]);
    expect(packOf(paid, "ada")).toEqual(["curved-sword"]);
    expect(whyNot(paid, handInJob)).toBe("jobOver");
  });

  test("rises by 5% for each rank of Haggle, rounded up: 3 ranks make 50 into 58", () => {
    const paid = onJob(thereAndBack(taken(inOlova({ ranks: { haggle: 3 } }), { coins: 50 })), handInJob);
    expect(debts(paid)).toEqual([-29, -29]);
  });

  test.each([
    [2, undefined],
    [3, "jobPatronAway"],
  ])("with Write 2 and a die of %i, a collector elsewhere answers %s", (die, refusal) => {
    const job = taken(inOlova({ ranks: { write: 2 } }));
    const { campaign } = play(job, writeBond, { job: theJob(job).id, who: "ada" }, [die]);
    expect(whyNot(campaign, writeBond, { who: "bo" })).toBe("jobBondTried");
    expect(whyNot(movedTo(movedTo(campaign, TOWER), SABEN), handInJob)).toBe(refusal);
  });

  test("a bond is not paid in the wild, but is paid after its patron has died", () => {
    const job = taken(withIlse(), { patron: { person: "ilse" } });
    const bonded = changed(movedTo(job, TOWER), (draft) => {
      theJob(draft).bond = "written";
      draft.people.ilse.dead = true;
    });
    expect(whyNot(bonded, handInJob)).toBe("jobNeedsCollector");
    expect(debts(onJob(movedTo(bonded, OLOVA), handInJob))).toEqual([-50, -50]);
  });

  test("that is paid there needs no journey back", () => {
    expect(debts(onJob(movedTo(taken(inOlova(), { paidThere: true }), TOWER), handInJob))).toEqual([
      -50, -50,
    ]);
  });
});

describe("a goal", () => {
  const grain = { goal: { kind: "deliver", good: "grain", count: 2 }, place: { settlement: "saben" } };

  test("to deliver takes only as many Goods as it asks for, at its place", () => {
    expect(whyNot(taken(inOlova({ carrying: ["grain", "fur"] }), grain), handInJob)).toBe("jobLacksGoods");
    const job = taken(inOlova({ carrying: ["grain", "grain", "grain"] }), grain);
    expect(whyNot(job, handInJob)).toBe("jobNotThere");
    const delivered = onJob(movedTo(job, SABEN), handInJob);
    expect([packOf(delivered, "ada"), debts(delivered)]).toEqual([["grain"], [0, 0]]);
    const paid = onJob(movedTo(delivered, OLOVA), handInJob);
    expect([packOf(paid, "ada"), debts(paid)]).toEqual([["grain"], [-50, -50]]);
  });

  test("to bring an item knows its name in any letter case", () => {
    const campaign = inOlova({ carrying: ["sling"] });
    campaign.characters.ada.items[0].name = "Venn’s  Ledger";
    const paid = onJob(
      taken(campaign, { goal: { kind: "bring", item: "venn's ledger" }, place: null }),
      handInJob,
    );
    expect([packOf(paid, "ada"), debts(paid)]).toEqual([[], [-50, -50]]);
  });

  test("a parcel comes with the job, and goes with it", () => {
    const job = taken(inOlova(), { goal: { kind: "bring", item: "A letter", parcel: true } });
    expect(job.characters.ada.items.map(({ name }) => name)).toEqual(["A letter"]);
    expect(packOf(onJob(job, abandonJob), "ada")).toEqual([]);
    expect(packOf(onJob(job, removeJob), "ada")).toEqual([]);
    const reworded = onJob(job, reviseJob, { goal: { kind: "bring", item: "A box", parcel: true } });
    expect(reworded.characters.ada.items.map(({ name }) => name)).toEqual(["A box"]);
  });

  test("to reach a hex is met by passing through it", () => {
    const job = taken(inOlova({}), { place: { at: north(1) } });
    const { campaign, events } = play(job, travel, { to: SABEN }, { d6: () => 1 });
    expect(campaign.parties.party.at).toEqual(SABEN);
    expect(typesOf(events)).toContain("jobGoalMet");
  });

  test("to escort brings the patron along, who stays and pays at the end", () => {
    const order = {
      patron: { person: "ilse" },
      goal: { kind: "escort", person: "ilse" },
      place: { settlement: "saben" },
    };
    const job = taken(withIlse(), order);
    expect(job.people.ilse.party).toBe("party");
    expect(onJob(job, abandonJob).people.ilse).toMatchObject({ party: "", settlement: "olova" });
    const arrived = movedTo(job, SABEN);
    expect(arrived.people.ilse).toMatchObject({ party: "", settlement: "saben" });
    expect(debts(onJob(arrived, handInJob))).toEqual([-50, -50]);
  });

  test("to escort someone who is elsewhere is not met until they have been fetched", () => {
    const order = { goal: { kind: "escort", person: "ilse" }, place: { settlement: "olova" } };
    const job = taken(withIlse({ settlement: "", at: TOWER }), order);
    expect(theJob(movedTo(movedTo(job, SABEN), OLOVA)).met).toBe(false);
    expect(theJob(thereAndBack(job)).met).toBe(true);
    const guarded = changed(job, (draft) => hexOf(draft, TOWER).features.push(lair("bandit")));
    expect(theJob(thereAndBack(guarded)).met).toBe(false);
  });

  test.each([
    ["a lair", lair("bandit"), "cleared"],
    ["predators", wolves(), "gone"],
  ])("to clear %s is met when they are beaten, and not by another fight there", (_what, feature, state) => {
    const job = movedTo(
      taken(inOlova({}, { "2,-1": { features: [feature] } }), { goal: { kind: "clear" } }),
      TOWER,
    );
    const win = (beaten) => (game) => {
      if (beaten) hexOf(game.campaign, TOWER).features[0].state = state;
      game.emit({ type: "fightClosed", winner: "players" });
    };
    expect([false, true].map((beaten) => theJob(after(job, win(beaten))).met)).toEqual([false, true]);
  });

  /** A fight ends in which each foe, by name, meets a fate. Only a Leader has a ransom. */
  const fought = (fates) => (game) => {
    for (const [name, lot] of Object.entries(fates)) {
      const ransomBonus = name === "Leader" ? 100 : 0;
      game.campaign.foes[name] = { id: name, name, ransomBonus };
      if (lot !== "captured") game.emit({ type: "lotMet", who: name, side: "enemies", lot });
      else {
        game.campaign.characters.ada.items.push({
          id: name,
          type: "captive",
          slug: "captive",
          name,
          ransomBonus,
        });
        game.emit({ type: "captiveTaken", who: "ada", target: name });
      }
    }
    game.emit({ type: "fightClosed", winner: "players" });
    game.emit({ type: "lairCleared", dweller: "bandit" });
  };
  const wanting = (name) => taken(inOlova(), { goal: { kind: "capture", name } });

  test("to capture with no name asks for the chief at the place", () => {
    const capture = fought({ "Footman 1": "captured", Leader: "captured" });
    expect(whyNot(after(wanting(""), capture), handInJob)).toBe("jobGoalOpen");
    const paid = onJob(movedTo(after(movedTo(wanting(""), TOWER), capture), OLOVA), handInJob);
    expect(paid.characters.ada.items.map(({ name }) => name)).toEqual(["Footman 1"]);
  });

  test.each([
    ["", { Leader: "dies", Footman: "captured" }, "failed"],
    ["", { Leader: "escapes" }, "failed"],
    ["Hesper", { Hesper: "dies" }, "failed"],
    ["Hesper", { Hesper: "escapes", Leader: "dies" }, "taken"],
    ["Footman", { "Footman 1": "dies", "Footman 2": "captured" }, "taken"],
  ])("to capture “%s” after a fight that ends in %j is %s", (name, fates, state) => {
    expect(theJob(after(movedTo(wanting(name), TOWER), fought(fates))).state).toBe(state);
  });

  test("to capture keeps that captive from being ransomed, until it is given up", () => {
    const visit = { settlement: "olova", traders: ["ada"] };
    const captives = (campaign) => campaign.characters.ada.items.map(({ name }) => name);
    const both = after(wanting("Hesper"), fought({ Hesper: "captured", Footman: "captured" }));
    const one = after(both, ransomCaptives, visit);
    expect(captives(one)).toEqual(["Hesper"]);
    expect(refusalOf(one, ransomCaptives, visit)).toEqual({ reason: "captiveWanted" });
    expect(captives(after(onJob(one, abandonJob), ransomCaptives, visit))).toEqual([]);
  });

  test("to capture does not fail for a namesake's death, once the captive is held", () => {
    const held = after(wanting("Leader"), fought({ Leader: "captured" }));
    expect(theJob(after(held, fought({ Leader: "dies" }))).state).toBe("taken");
  });

  test("to escort fails when that person dies", () => {
    const job = taken(withIlse(), { goal: { kind: "escort", person: "ilse" } });
    expect(theJob(after(job, (game) => die(game, game.campaign.people.ilse))).state).toBe("failed");
  });

  test("cannot be handed in while an encounter bars the way", () => {
    const job = changed(thereAndBack(taken(inOlova())), ({ parties }) =>
      parties.party.encounters.push(newEncounter("gate", "guards", { toll: 50 })),
    );
    expect(whyCannotHandIn(job, job.parties.party, theJob(job))?.reason).toBe("wayBarred");
  });

  test("that is paid on arrival, off the atlas, is not handed in under the patron's eyes", () => {
    const parcel = { goal: { kind: "bring", item: "A letter", parcel: true }, paidThere: true };
    const job = taken(inOlova(), { ...parcel, place: { name: "The mill" } });
    expect([job, movedTo(job, TOWER)].map((each) => whyNot(each, handInJob))).toEqual([
      "jobNotThere",
      undefined,
    ]);
  });

  test("a wanted foe is led away even if no collector would pay for them", () => {
    const { campaign } = aFight({ ann: {} }, { hesper: { foe: "basher" } });
    campaign.foes.hesper.name = "Red Hesper 1";
    const verdicts = [
      { who: "ann", side: "players", roll: null, lot: "stands", ransom: null },
      { who: "hesper", side: "enemies", roll: null, lot: "released", ransom: null },
    ];
    campaign.fights.fight.aftermath = { verdicts, treasure: [], decisions: {} };
    const { jobs } = taken(inOlova(), { goal: { kind: "capture", name: "red hesper" } });
    expect([campaign, { ...campaign, jobs }].map((each) => planAftermath(each)[1].fate)).toEqual([
      "released",
      "captured",
    ]);
  });

  test("to capture fails when an aftermath leaves that foe dead", () => {
    const fight = aFight(
      { ann: {} },
      { hesper: { foe: "basher" } },
      { outcome: { winner: "players", how: "called" } },
    );
    const verdicts = [
      { who: "ann", side: "players", roll: null, lot: "stands", ransom: null },
      { who: "hesper", side: "enemies", roll: null, lot: "dies", ransom: null },
    ];
    fight.fight.aftermath = { verdicts, treasure: [], decisions: {} };
    fight.campaign.jobs = wanting("Hesper").jobs;
    expect(theJob(fight.play(applyAftermath, {}).campaign).state).toBe("failed");
  });

  test("of steps is met while all are ticked, and an edit keeps the ticks", () => {
    const job = taken(inOlova(), { goal: { kind: "steps", steps: ["Ask", "Look"] } });
    const half = onJob(job, tickStep, { step: 0, done: true });
    const whole = onJob(half, tickStep, { step: 1, done: true });
    const unticked = onJob(whole, tickStep, { step: 0, done: false });
    const longer = onJob(whole, reviseJob, { goal: { kind: "steps", steps: ["Ask", "Wait", "Look"] } });
    expect([half, whole, unticked, longer].map((each) => theJob(each).met)).toEqual([
      false,
      true,
      false,
      false,
    ]);
    expect(theJob(longer).goal.steps.map(({ done }) => done)).toEqual([true, false, true]);
    expect(theJob(onJob(onJob(whole, failJob), offerJob)).goal.steps.some(({ done }) => done)).toBe(false);
  });

  test("off the atlas is met when the GM says so", () => {
    const campaign = inOlova();
    Object.assign(campaign.parties.party, { at: null, settlement: null });
    const job = taken(campaign, { patron: { name: "Ilse" }, place: { name: "The mill" } });
    expect(whyNot(job, handInJob)).toBe("jobGoalOpen");
    expect(debts(onJob(onJob(job, markGoalMet), handInJob))).toEqual([-50, -50]);
  });
});

describe("a deadline", () => {
  test("runs from the day of taking: 2 days from day 4 end with day 6", () => {
    const job = onJob(daysLater(offered(inOlova(), { days: 2 }), 3), takeJob);
    expect([2, 3].map((days) => theJob(daysLater(job, days)).state)).toEqual(["taken", "failed"]);
  });

  test("stops once the goal is met", () => {
    expect(theJob(daysLater(movedTo(taken(inOlova(), { days: 1 }), TOWER), 5)).state).toBe("taken");
  });

  test.each([
    [0, false, "failed"],
    [1, true, "taken"],
  ])("of %i days, on a walk that arrives on the second", (days, met, state) => {
    const job = taken(inOlova(), { days, place: { at: SABEN } });
    expect(theJob(play(job, travel, { to: SABEN }, { d6: () => 1 }).campaign)).toMatchObject({ met, state });
  });

  test("moves with a date that is only corrected", () => {
    expect(theJob(after(taken(inOlova(), { days: 2 }), setDay, { day: 41, played: false })).deadline).toBe(
      43,
    );
  });

  test("starts afresh when a failed job is offered again", () => {
    const failed = daysLater(taken(inOlova(), { days: 1 }), 2);
    expect(theJob(onJob(onJob(failed, offerJob), takeJob)).deadline).toBe(4);
  });
});

describe("when a party splits", () => {
  const split = () => {
    const { campaign, events } = play(taken(inOlova()), splitParty, { members: ["bo"] }, seededDice(1));
    const { party } = events.find(({ type }) => type === "partySplit");
    return { bos: party, campaign: focusedOn(campaign, { party }) };
  };

  test("either half can finish the job, and both share the coins", () => {
    expect(debts(onJob(thereAndBack(split().campaign), handInJob))).toEqual([-50, -50]);
  });

  test("one half can give it up, and leaves it all to the other", () => {
    const left = onJob(split().campaign, abandonJob);
    expect(whyNot(left, handInJob)).toBe("jobOfOthers");
    expect(debts(onJob(thereAndBack(focusedOn(left, { party: "party" })), handInJob))).toEqual([-100, 0]);
  });

  test("joining makes them one holder again", () => {
    const { campaign, bos } = split();
    expect(theJob(after(campaign, joinParties, { parties: ["party", bos] })).parties).toEqual(["party"]);
  });
});

describe("removing", () => {
  test("a settlement leaves a job that says so, and that can be pointed elsewhere", () => {
    const job = taken(inOlova(), { place: { settlement: "saben" } });
    expect(stakesInSettlement(job, "saben")).toContainEqual({ kind: "jobsThere", count: 1 });
    const lost = movedTo(after(job, remove.removeSettlement, { settlement: "saben" }), SABEN);
    expect([theJob(lost).met, isGone(asKnown(lost), theJob(asKnown(lost)).place)]).toEqual([false, true]);
    expect(theJob(movedTo(onJob(lost, reviseJob, { place: { at: TOWER } }), TOWER)).met).toBe(true);
  });

  test("a patron leaves nobody to pay, until there is another", () => {
    const lost = { ...thereAndBack(taken(withIlse(), { patron: { person: "ilse" } })), people: {} };
    expect(refusalOf(lost, handInJob, { job: theJob(lost).id })).toEqual({
      reason: "jobPatronGone",
      name: "Ilse",
    });
    expect(whyNot(onJob(lost, reviseJob, { patron: { name: "Her heir" } }), handInJob)).toBeUndefined();
  });

  test("a party puts its job on offer again", () => {
    const job = taken(inOlova({ ranks: { haggle: 1 } }), { days: 3 });
    expect(stakesInParty(job)).toContainEqual({ kind: "jobsHeld", count: 1 });
    expect(theJob(after(job, remove.removeParty))).toMatchObject({
      state: "offered",
      parties: [],
      raise: 0,
      deadline: null,
    });
  });

  test("the atlas leaves nothing that points to a hex", () => {
    const campaign = changed(taken(withIlse({ settlement: "", at: TOWER })), (draft) => {
      draft.jobs.rolled = { ...theJob(draft), id: "rolled", state: "offered", rolled: true };
      draft.rumors.smoke = {
        id: "smoke",
        state: "heard",
        pin: TOWER,
        truth: { isTrue: true, at: SABEN },
        source: null,
      };
      draft.news.raid = { id: "raid", at: TOWER, settlement: "" };
      draft.regions["2,-1"] = { id: "2,-1", kind: "hex", hexes: {}, tables: {} };
      draft.regions.fens = { id: "fens", kind: "painted", hexes: { "2,-1": true }, tables: {} };
    });
    const { jobs, rumors, news, regions, people } = after(campaign, remove.clearAtlas);
    expect(JSON.stringify([jobs, rumors, news, regions, people])).not.toMatch(/"q"|2,-1/);
    expect([jobs, rumors, regions].map((kept) => Object.keys(kept).length)).toEqual([1, 1, 1]);
  });

  test("the records is asked about first, and takes them all", () => {
    const job = taken(inOlova());
    expect(stakesInRecords(job)).toEqual([{ kind: "jobs", count: 1 }]);
    expect(stakesInRecords(after(job, remove.clearRecords))).toEqual([]);
  });
});
