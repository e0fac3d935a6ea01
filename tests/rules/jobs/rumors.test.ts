import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { newPerson } from "../../../src/rules/campaign/person.ts";
import { seededDice } from "../../../src/rules/core/dice.ts";
import { orderRumor, reviseRumor } from "../../../src/rules/jobs/orders.ts";
import { tellRumor } from "../../../src/rules/jobs/rumors.ts";
import { setPlaceRumor } from "../../../src/rules/places/knowledge.ts";
import { placeParty } from "../../../src/rules/world/travel/placing.ts";
import { play, refusalOf } from "../playing.ts";
import { north } from "../world/journeying.ts";
import { after, asKnown, inOlova, movedTo, SABEN } from "./hiring.ts";

const SMOKE = { text: "Smoke rises.", at: north(1), heard: true };
const rumored = (order = {}, campaign = inOlova()) => after(campaign, orderRumor, { ...SMOKE, ...order });
const theRumor = ({ rumors }) => Object.values(rumors)[0];

test("a true rumor, one that is off and a false one are all the same to a player", () => {
  const known = [{}, { at: north(3), pin: north(1) }, { isTrue: false }].map((order) => ({
    ...theRumor(asKnown(rumored(order))),
    id: "",
  }));
  expect(known[0]).toMatchObject({ text: "Smoke rises.", pin: north(1) });
  expect(known).toEqual([known[0], known[0], known[0]]);
});

test.each([
  [{}, "true", null],
  [{ isTrue: false }, "false", null],
  [{ at: north(3), pin: north(1) }, "true", { side: "north", count: 2 }],
  [{ at: north(1), pin: north(3) }, "true", null],
])("reaching a hex settles the rumor %j as %s", (order, state, bearing) => {
  const { campaign, events } = play(rumored(order), placeParty, { at: north(1) }, seededDice(1));
  expect(theRumor(campaign)).toMatchObject({ state, pin: order.at ?? north(1) });
  expect(events.find(({ type }) => type === "rumorSettled").bearing).toEqual(bearing);
});

test("a pin is at most two hexes off", () => {
  expect(refusalOf(inOlova(), orderRumor, { ...SMOKE, pin: north(4) })).toEqual({
    reason: "rumorTooFarOff",
    limit: 2,
  });
});

test.each([
  ["anywhere", orderRumor],
  ["of a place", setPlaceRumor],
])("a rumor %s may be the 500th that is open, but not the 501st", (_kind, rule) => {
  const heard = theRumor(rumored());
  const states = ["true", "false", "hidden", ...range(498).map(() => "heard")];
  const rumors = Object.fromEntries(states.map((state, id) => [id, { ...heard, id: String(id), state }]));
  const full = after({ ...inOlova(), rumors }, rule, { ...SMOKE, at: north(3) });
  expect(Object.keys(full.rumors)).toHaveLength(502);
  expect(refusalOf(full, rule, { ...SMOKE, at: north(4) })).toEqual({ reason: "tooManyRumors", limit: 500 });
});

test("a rumor waits in its settlement, and is not settled before it is heard", () => {
  const waiting = movedTo(rumored({ heard: false, source: { settlement: "saben" } }), north(1));
  expect(asKnown(waiting).rumors).toEqual({});
  expect(theRumor(asKnown(movedTo(waiting, SABEN))).state).toBe("heard");
});

test("told by the GM, it does not name the place where it was waiting", () => {
  const waiting = rumored({ heard: false, source: { settlement: "saben" } });
  const { campaign, events } = play(waiting, tellRumor, { rumor: theRumor(waiting).id });
  expect(JSON.stringify([asKnown(campaign).rumors, events])).not.toContain("saben");
});

test.each([
  ["friendly", "heard"],
  ["hostile", "hidden"],
])("a person who is %s leaves their rumor %s", (attitude, state) => {
  const people = { ilse: newPerson("ilse", { settlement: "saben", met: true, attitude }) };
  const waiting = rumored({ heard: false, person: "ilse" }, { ...inOlova(), people });
  expect(theRumor(movedTo(waiting, SABEN)).state).toBe(state);
});

test("new words leave where it points alone", () => {
  const off = rumored({ at: north(3), pin: north(1) });
  const reworded = after(off, reviseRumor, { rumor: theRumor(off).id, text: "Fire!" });
  expect(theRumor(reworded)).toEqual({ ...theRumor(off), text: "Fire!" });
});
