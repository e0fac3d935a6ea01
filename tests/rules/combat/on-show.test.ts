import { describe, expect, test } from "vitest";
import { figureFor, portraitFor } from "../../../src/data/fight-pictures.ts";
import { putHex } from "../../../src/rules/campaign/map/atlas.ts";
import { newHex } from "../../../src/rules/campaign/map/hex.ts";
import { newPlace } from "../../../src/rules/campaign/map/place.ts";
import { backdropOf } from "../../../src/rules/combat/view/backdrop.ts";
import { beatsOf } from "../../../src/rules/combat/view/beats.ts";
import { toldTo } from "../../../src/rules/secrets/cards.ts";
import { privateRollOf, toldWithout } from "../../../src/rules/secrets/told.ts";
import { aFight } from "./fighting.ts";

describe("a fight's backdrop", () => {
  const at = { q: 0, r: 0 };
  const lair = (dweller, state = "held") => ({ kind: "lair", dweller, state, occupants: 1 });
  const settlement = (size) => ({ kind: "settlement", size, occupations: [] });

  function backdropIn(hex, foe = {}) {
    const { campaign, fight } = aFight({ ann: {} }, { bo: foe });
    putHex(campaign.atlas, { ...newHex(at, "marsh"), sight: "explored", ...hex });
    campaign.parties[campaign.focus.party].at = at;
    return Object.values(backdropOf(campaign, fight));
  }

  test.each([
    ["open land", {}, ["marsh", "marsh", null]],
    ["a thorp", { features: [settlement("thorp")] }, ["marsh", "village", null]],
    ["a city", { features: [settlement("city")] }, ["town", "town", null]],
    ["a vampire's lair", { features: [lair("vampire")] }, ["marsh", "vampire", null]],
    ["a cleared lair", { features: [lair("serpent", "cleared")] }, ["marsh", "cave", null]],
    ["the weather that cyclopes bring", { features: [lair("cyclops")] }, ["marsh", "cyclops", "storm"]],
    [
      "the GM's tower in mist",
      { place: { ...newPlace(), icon: "tower" }, mist: true },
      ["marsh", "tower", "mist"],
    ],
  ])("shows %s", (_name, hex, backdrop) => expect(backdropIn(hex)).toEqual(backdrop));

  test("tells nothing that players do not know", () => {
    const secrets = {
      features: [lair("cyclops"), settlement("city")],
      place: { ...newPlace(), icon: "tower" },
    };
    expect(backdropIn({ ...secrets, sight: "glimpsed" })).toEqual(["marsh", "marsh", null]);
    expect(backdropIn({ ...secrets, sight: "hidden" })).toEqual(["meadow", "meadow", null]);
    const band = { id: "band", group: "serpent-lair", place: "", treasure: [] };
    expect(backdropIn({}, { band })).toContain("serpent");
    expect(backdropIn({}, { band, hidden: true })).toEqual(["marsh", "marsh", null]);
  });
});

describe("the beats of a card", () => {
  const struck = (who, target, hit) => ({ type: "struck", who, targets: [target], hit });
  const wounded = (who, stamina, harm = "blow") => ({ type: "wounded", who, stamina, lost: 1, harm });
  const told = (events) =>
    beatsOf(events).map(({ action, results }) => [
      action?.who,
      ...results.map((one) => Object.values(one).join(" ")),
    ]);

  test("are each action in order, with what came of it", () => {
    const events = [
      { type: "rampaged", who: "serpent", targets: ["ann", "bo", "cy"] },
      wounded("ann", 2),
      { type: "saveRolled", who: "bo", saved: true },
      { type: "blowWaits", who: "cy" },
      { type: "passed", who: "thug" },
      { type: "drained", who: "vampire", target: "ann" },
      wounded("ann", 1, "drain"),
      { type: "staminaRestored", who: "vampire", amount: 1, value: 6 },
      wounded("ann", 0, "poison"),
    ];
    expect(told(events)).toEqual([
      ["serpent", "ann stamina 3 2", "bo saved", "cy hit"],
      ["vampire", "ann stamina 2 1", "vampire stamina 5 6"],
      [undefined, "ann stamina 1 0"],
    ]);
  });

  test("leave out what follows from a private roll, but for its readers", () => {
    const healed = { type: "staminaRestored", who: "ann", amount: 1, value: 3, readers: ["owner"] };
    const unseen = privateRollOf(healed).map(({ name }) => name);
    const card = {
      events: [struck("thug", "bo", false), healed],
      subject: "",
      unseen,
      knownBy: { owner: unseen },
    };
    const playedFor = (id) => told(toldTo(card, { id, owns: () => false }).events);
    expect(playedFor("other")).toEqual([["thug", "bo miss"]]);
    expect(playedFor("owner")).toEqual([
      ["thug", "bo miss"],
      [undefined, "ann stamina 2 3"],
    ]);
  });

  test("give a hidden fighter's blow to nobody", () => {
    const events = [struck("thug", "ann", false), struck("lurker", "ann", true), wounded("ann", 2)];
    expect(told(toldWithout({ events, subject: "" }, ["lurker"]).events)).toEqual([
      ["thug", "ann miss"],
      [undefined, "ann stamina 3 2"],
    ]);
  });
});

test("a stock foe wears its side's colors, and a GM's own picture is left alone", () => {
  const ours = (name) => `systems/curved-sword/assets/${name}.svg`;
  expect(figureFor(ours("foes/vampire"), "enemies")).toBe(ours("scenes/figures/vampire"));
  expect(figureFor(ours("scenes/figures/vampire"), "players")).toBe(ours("allies/vampire"));
  expect(portraitFor(ours("allies/enemy"), "enemies")).toBe(ours("types/enemy"));
  for (const src of ["worlds/mine/foes/vampire.svg", ours("types/character")])
    expect(figureFor(src, "players")).toBe(src);
});
