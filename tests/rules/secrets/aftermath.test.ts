import { expect, test } from "vitest";
import { applyAftermath, previewAftermath, termsOf } from "../../../src/rules/close-fight.ts";
import { decideFate } from "../../../src/rules/combat/aftermath/deciding.ts";
import { rollAftermath, setTreasure } from "../../../src/rules/combat/aftermath/rolling.ts";
import { balanceOf } from "../../../src/rules/debt/ledger.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { sheetsIn } from "../../../tools/soak/audit/previews.ts";
import { aFight } from "../combat/fighting.ts";
import { act, aPlayer, cardFor } from "./reading.ts";

const ANN = aPlayer("player", "ann");
const HIDDEN = { hidden: true };
/** The dice of a footman's treasure. */
const HOARD = [1, 1, 1, 1, 1, 1];

const ended = (winner, enemies, faces) =>
  aFight({ ann: { max: 4 } }, enemies, { outcome: { winner, how: "broke" } }).play(rollAftermath, {}, faces);

const foesKnown = ({ campaign }) => Object.keys(knownTo(campaign, ANN).foes);
const previewed = ({ campaign }) => previewAftermath(knownTo(campaign, ANN)).campaign.characters.ann;

test("getting away from a hidden Vampire reveals it, and the Stamina that it costs", () => {
  const table = ended("enemies", { bo: {}, count: { foe: "vampire", ...HIDDEN }, wolf: HIDDEN }, [6]);
  expect(foesKnown(table)).toEqual(["bo", "count"]);
  expect(previewed(table).stamina.max).toBe(3);
});

test("a hidden Agent's death reveals him, and the debt that it adds", () => {
  const table = ended("players", { agent: { foe: "agent-footman", stamina: 0, ...HIDDEN } }, [1]);
  expect(foesKnown(table)).toEqual(["agent"]);
  expect(balanceOf(previewed(table).ledger)).toBe(100);
});

test("a hidden foe who is caught is revealed, and one who gets away stays unknown", () => {
  const footman = { foe: "footman", ...HIDDEN };
  const table = ended("players", { caught: footman, gone: footman }, [2, 3, ...HOARD]);
  expect(foesKnown(table)).toEqual(["caught"]);
  const { events } = cardFor(act(table.campaign, applyAftermath, {}), ANN);
  expect(events).toContainEqual({ type: "captiveTaken", who: "ann", target: "caught" });
  expect(JSON.stringify(events)).not.toContain("gone");
});

test("applying is refused once a choice or the treasure differs from what was shown", () => {
  const won = () => ended("players", { bo: { foe: "footman" } }, [2, ...HOARD]);
  const shown = termsOf(won().campaign);
  expect(won().refusal(applyAftermath, { shown })).toBeUndefined();
  for (const table of [
    won().play(decideFate, { who: "bo", lot: "released" }),
    won().play(setTreasure, { tiers: [4] }, [3, 4, 1]),
  ])
    expect(table.refusal(applyAftermath, { shown })).toEqual({ reason: "aftermathChanged" });
});

const LURKERS = ["vampire", "agent-footman", "serpent", "footman", "basher", "pack-predator"];

test("with hidden foes, the aftermath applies exactly what its applier was shown", () => {
  const counts = { revealed: 0, unknown: 0 };
  for (const foe of LURKERS) {
    for (let seed = 0; seed < 8; seed++) {
      const { campaign } = aFight(
        { ann: { max: 4, has: ["fur"] }, al: { stamina: 0 } },
        { bo: { foe: "footman" }, lurker: { foe, stamina: seed % 2, ...HIDDEN } },
        { outcome: { winner: seed % 4 < 2 ? "players" : "enemies", how: "broke" } },
      );
      const { after } = act(campaign, rollAftermath, {}, { seed });
      const known = knownTo(after, ANN);
      const applied = act(after, applyAftermath, { shown: termsOf(known) });
      expect(applied.refused).toBeUndefined();
      expect(sheetsIn(applied.after, known)).toEqual(sheetsIn(previewAftermath(known).campaign, known));
      if (!known.foes.lurker) expect(JSON.stringify(cardFor(applied, ANN))).not.toContain("lurker");
      counts[known.foes.lurker ? "revealed" : "unknown"]++;
    }
  }
  expect(Math.min(counts.revealed, counts.unknown)).toBeGreaterThan(10);
});
