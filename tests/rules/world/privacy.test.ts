import { describe, expect, test } from "vitest";
import { applyRule } from "../../../src/rules/apply-rule.ts";
import { entriesOf } from "../../../src/rules/campaign/chronicle.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { scriptedDice, seededDice } from "../../../src/rules/core/dice.ts";
import { endDay } from "../../../src/rules/day/day.ts";
import { publicMap } from "../../../src/rules/secrets/atlas.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { addFeature, editHex, rollRegion } from "../../../src/rules/world/editing.ts";
import { answerEncounter } from "../../../src/rules/world/encounters/answers.ts";
import { showEncounter } from "../../../src/rules/world/encounters/meeting.ts";
import { rollEncounter } from "../../../src/rules/world/encounters/own-tables.ts";
import { checkIn } from "../../../src/rules/world/pursuit/collectors.ts";
import { showPursuers } from "../../../src/rules/world/pursuit/contact.ts";
import { sendPursuers } from "../../../src/rules/world/pursuit/pursuers.ts";
import { aCharacter, play, refusalOf } from "../playing.ts";
import { answer, firstId, FOUNDING, go, north, onTheMap, typesOf, village } from "./journeying.ts";

const known = (campaign, id = "player") => knownTo(campaign, { id, owns: () => true, sees: () => true });

const inPrivate = (campaign, rule, choice, faces) =>
  applyRule(campaign, rule, choice, {
    dice: scriptedDice(faces),
    overruled: false,
    readers: ["gm"],
    newId: () => "aPrivateRoll0001",
  }).campaign;

const storyOf = ({ chronicle }) => entriesOf(chronicle).map(({ kind }) => kind);

describe("the atlas that a player knows", () => {
  test("has no hidden hex, unseen feature, note or seed", () => {
    const plain = onTheMap({ "0,-2": { sight: "glimpsed", filled: false } });
    let { campaign } = play(plain, rollRegion, { seed: 5, radius: 12 });
    ({ campaign } = play(campaign, editHex, { at: north(1), notes: "A door" }));
    ({ campaign } = play(campaign, editHex, { at: north(2), name: "Den", description: "Bones" }));
    ({ campaign } = play(campaign, addFeature, { at: north(2), kind: "weird", variety: "maze-mist" }));
    expect(known(campaign).atlas).toEqual(plain.atlas);
  });

  test("keeps each chunk the same object until it changes", () => {
    const before = onTheMap();
    const { campaign } = play(before, editHex, { at: { q: 1, r: 1 }, name: "Ford" });
    const [was, is] = [known(before).atlas.chunks, known(campaign).atlas.chunks];
    expect(Object.keys(is).filter((key) => is[key] !== was[key])).toEqual(["0,0"]);
  });
});

describe("bandits rolled in private", () => {
  // Seven friendly Bandits, who want 25.
  const met = () => inPrivate(onTheMap(), rollEncounter, undefined, [1, 3, 4, 5, 2, 5]);

  test("are known to their readers alone, and stop nobody", () => {
    expect(known(met())).toEqual(known(onTheMap()));
    expect(journeyIn(known(met(), "gm")).encounters).toMatchObject([{ toll: 25 }]);
    expect(go(met(), north(1), [1]).campaign).toEqual(go(onTheMap(), north(1), [1]).campaign);
  });

  test("once shown, bar the way and enter the chronicle", () => {
    const id = firstId(met());
    const { campaign } = play(met(), showEncounter, { id });
    expect([journeyIn(known(campaign)).encounters.length, storyOf(campaign)]).toEqual([1, ["met"]]);
    expect(refusalOf(campaign, endDay, undefined)).toEqual({ reason: "wayBarred", band: "bandits" });
    expect(refusalOf(campaign, showEncounter, { id })).toEqual({ reason: "knownToPlayers" });
  });

  test("are waived in private, and paid in the open", () => {
    const waived = play(met(), answerEncounter, { id: firstId(met()), answer: "leave" }, [], true);
    expect([waived.readers, storyOf(waived.campaign)]).toEqual([["gm"], []]);
    const paid = answer(met(), { answer: "pay" });
    expect([paid.readers, storyOf(paid.campaign)]).toEqual([[], ["met", "tollPaid"]]);
  });
});

describe("Agents sent in private", () => {
  const debtors = (far = 12) => {
    const campaign = onTheMap({ "0,0": { features: [village()] } }, [aCharacter("ada", { debt: 100 })], 12);
    journeyIn(campaign).at = north(far);
    return campaign;
  };
  const hunted = (far?: number) => inPrivate(debtors(far), sendPursuers, "agents", [2, 3]);

  test("ride with no sign on a card, the map or the clock", () => {
    const [quiet, night] = [debtors(), hunted()].map((campaign) => play(campaign, endDay, undefined));
    expect(night.events).toEqual(quiet.events);
    expect(known(night.campaign)).toEqual(known(quiet.campaign));
    expect(journeyIn(publicMap(night.campaign)).pursuers).toEqual([]);
  });

  test("are known once they catch up", () => {
    let campaign = hunted(3);
    for (let day = 1; day < 20 && journeyIn(campaign).encounters.length === 0; day++)
      ({ campaign } = play(campaign, endDay, undefined, seededDice(day)));
    expect(journeyIn(known(campaign))).toMatchObject({
      pursuers: [{ count: 5 }],
      encounters: [{ kind: "agents" }],
    });
  });

  test("are known once the GM shows them, or the party's time is up", () => {
    const campaign = hunted();
    const shown = play(campaign, showPursuers, journeyIn(campaign).pursuers[0]).campaign;
    campaign.day = 30;
    const overdue = play(campaign, endDay, undefined).campaign;
    for (const world of [shown, overdue])
      expect(journeyIn(known(world)).pursuers).toMatchObject([{ count: 5 }]);
  });

  test("give up at a check-in, unnoticed", () => {
    const sent = hunted(1);
    journeyIn(sent).pursuers[0].at = north(9);
    const { campaign, events } = play(go(sent, north(0), [1, ...FOUNDING]).campaign, checkIn, undefined);
    expect(journeyIn(campaign).pursuers).toEqual([]);
    expect(typesOf(events)).not.toContain("pursuitEnded");
  });
});
