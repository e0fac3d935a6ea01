import { describe, expect, test } from "vitest";
import { fightIn } from "../../../src/rules/campaign/campaign.ts";
import { FIELDS } from "../../../src/rules/campaign/fields.ts";
import { applyAftermath } from "../../../src/rules/close-fight.ts";
import { rollAftermath } from "../../../src/rules/combat/aftermath/rolling.ts";
import { move, pass, strike } from "../../../src/rules/combat/live/actions.ts";
import { nextTurn, reviewFight } from "../../../src/rules/combat/live/conduct.ts";
import { setHidden } from "../../../src/rules/combat/live/overrides.ts";
import { runEnemies } from "../../../src/rules/combat/live/run.ts";
import { optionsOf } from "../../../src/rules/combat/view/options.ts";
import { roundOf } from "../../../src/rules/combat/view/round.ts";
import { runChase } from "../../../src/rules/house-rules/chase-turns.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { aFight, AT_BO, type Table } from "./fighting.ts";

const PLAYER = { id: "player", owns: (who) => who === "ann", sees: () => false };
const LURKER = { hidden: true, has: ["spear"] };

function screenOf({ campaign }: Table) {
  const known = knownTo(campaign, PLAYER);
  return { fight: fightIn(known), foes: known.foes, round: roundOf(known), options: optionsOf(known, "ann") };
}

test.each(FIELDS.flatMap((ann) => FIELDS.map((lurker) => [ann, lurker])))(
  "a player in %s sees the same three rounds with or without a hidden foe in %s, which acts once in each",
  (field, lurks) => {
    const [ann, bo] = [{ field, has: ["mace"] }, { field: "middle" }] as const;
    const plain = aFight({ ann }, { bo }).play(reviewFight, {});
    const secret = aFight({ ann }, { lurker: { ...LURKER, field: lurks }, bo }).play(reviewFight, {});
    while (plain.fight.round <= 3) {
      const who = roundOf(plain.campaign).marker ?? "";
      for (const table of [plain, secret]) table.play(pass, { who });
      expect(screenOf(secret)).toEqual(screenOf(plain));
      const { acted } = secret.of("lurker");
      if (roundOf(secret.campaign).marker !== "lurker") continue;
      secret.play(nextTurn, {});
      expect(screenOf(secret)).toEqual(screenOf(plain));
      expect(secret.of("lurker").acted).toBeGreaterThan(acted);
    }
    expect(secret.of("lurker").acted).toBeGreaterThanOrEqual(3);
  },
);

test("a fight of hidden foes alone is no fight to a player", () => {
  expect(fightIn(knownTo(aFight({}, { lurker: LURKER }).campaign, PLAYER))).toBeNull();
});

test("a player's Next turn passes their own, though the hidden foe's turn has come", () => {
  const table = aFight({ ann: {} }, { lurker: { ...LURKER, field: "far" }, bo: {} });
  expect(roundOf(table.campaign).marker).toBe("lurker");
  expect(table.play(nextTurn, { among: ["ann", "bo"] }).events).toEqual([{ type: "passed", who: "ann" }]);
});

test("a hidden foe neither holds a rider nor strikes at the charge", () => {
  const foes = { bo: { field: "far" }, lurker: LURKER } as const;
  const among = aFight({ ann: { mounted: true, across: true } }, foes).call("ann");
  expect(among.play(move, { who: "ann", field: "far" }).types).toContain("rodeHome");
  const rider = aFight({ ann: { mounted: true, field: "far", has: ["mace"] } }, foes).call("ann");
  expect(rider.play(strike, AT_BO, [1]).events.filter(({ type }) => type === "struck")).toMatchObject([
    { who: "ann", how: "charge" },
  ]);
});

test("a blow from the hidden is from nobody", () => {
  const table = aFight({ ann: { has: ["shield"] } }, { lurker: { hidden: true, has: ["mace"] }, bo: {} });
  table.of("ann").acted = 1;
  table.play(runEnemies, {}, [3, 1]);
  expect(table.of("ann").pending?.by).toBe("lurker");
  expect(JSON.stringify(screenOf(table))).not.toContain("lurker");
});

test("the fight does not wait in secret for a hidden foe's damage to be confirmed", () => {
  const table = aFight({ ann: { has: ["mace"] } }, { lurker: LURKER, bo: {} }, {}, { confirmDamage: true });
  table.call("ann").play(strike, { who: "ann", target: "lurker" }, [3]);
  expect([table.of("lurker").pending, table.stamina("lurker")]).toEqual([null, 2]);
});

test("a hidden foe is revealed once its side holds only because of it", () => {
  const table = aFight({ ann: { has: ["mace"] } }, { bo: { stamina: 1 }, lurker: LURKER }).call("ann");
  expect(table.play(strike, AT_BO, [3]).events).toContainEqual({ type: "fighterRevealed", who: "lurker" });
  expect(screenOf(table).round).toMatchObject({ acting: ["lurker"], morale: { enemies: { breaksAt: 2 } } });
});

test("hiding the one whose turn it is passes the turn on, and revealing it gives its action back", () => {
  const table = aFight({ ann: {} }, { bo: { field: "far" }, cy: {} }).play(reviewFight, {});
  expect(screenOf(table.play(setHidden, { who: "bo", hidden: true })).round.acting).toEqual(["ann"]);
  expect(screenOf(table.play(setHidden, { who: "bo", hidden: false })).round.acting).toContain("bo");
});

describe("after the fight, one who stays hidden", () => {
  const won = { outcome: { winner: "players", how: "called" } } as const;
  const lost = { outcome: { winner: "enemies", how: "retreated" } } as const;
  const band = { id: "lair", group: "bandit-lair", place: "", treasure: [4] };
  const tiers = ({ fight }: Table) => fight.aftermath?.treasure.map(({ tier }) => tier);

  test.each([{}, { band }])("brings no treasure, unless it is caught and so revealed (%o)", (more) => {
    const foes = { bo: {}, lurker: { foe: "footman", hidden: true, ...more } } as const;
    const rolled = (...faces: number[]) => aFight({ ann: {} }, foes, won).play(rollAftermath, {}, faces);
    expect(tiers(rolled(3, 3))).toEqual([]);
    // A bandit has Tier III, of six dice, and a lair of them Tier IV, of three.
    const [tier, dice] = "band" in more ? [4, 3] : [3, 6];
    expect(tiers(rolled(3, 2, ...Array(dice).fill(1)))).toEqual([tier]);
  });

  test("is not in the chronicle, by its group or among the dead", () => {
    const story = (enemies) =>
      aFight({ ann: {} }, enemies, won)
        .play(
          rollAftermath,
          {},
          Object.keys(enemies).map(() => 1),
        )
        .play(applyAftermath, {}).campaign.chronicle;
    const bo = { stamina: 0 };
    const plain = story({ bo });
    expect(JSON.stringify(plain)).toContain("fight.killed");
    expect(story({ bo, lurker: { hidden: true, stamina: 0, band } })).toEqual(plain);
  });

  test("sets no pace in a chase", () => {
    const pips = (hidden: boolean) =>
      aFight({ ann: {} }, { bo: {}, rider: { mounted: true, hidden } }, lost, { flightAndHunt: true })
        .play(rollAftermath, {})
        .fight.chase?.runners.map(({ pips }) => pips);
    // 3in6 between equals, and 1 less on foot against a rider.
    expect([pips(true), pips(false)]).toEqual([[3], [2]]);
  });

  test("on the party's side runs in no band, and rolls 3+ by itself", () => {
    const table = aFight({ ann: {}, al: { hidden: true } }, { bo: {} }, lost, { flightAndHunt: true });
    expect(table.play(rollAftermath, {}).fight.chase?.runners).toMatchObject([{ who: ["ann"] }]);
    table.play(runChase, { rollItOut: true }, [1, 1, 1, 3]);
    expect(table.fight.aftermath?.verdicts.slice(0, 2)).toMatchObject([
      { who: "ann", lot: "escapes", roll: null },
      { who: "al", lot: "escapes", roll: { die: 3, needs: 3 } },
    ]);
  });
});
