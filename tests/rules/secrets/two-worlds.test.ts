import { expect, test } from "vitest";
import { fightIn, partyIn } from "../../../src/rules/campaign/campaign.ts";
import { rollAftermath } from "../../../src/rules/combat/aftermath/rolling.ts";
import { knownTo } from "../../../src/rules/secrets/gate.ts";
import { auditTwoWorlds, SECRETS } from "../../../tools/soak/audit/two-worlds.ts";
import { aFight } from "../combat/fighting.ts";
import { act, aJourney, aPlayer, withHireling } from "./reading.ts";

const { send, unbegun, start } = aJourney({ livingWorld: true, narrateFirst: true });
const { members, settlement } = partyIn(start);
const [who] = members;
const peopled = withHireling({ send, start });
const narrating = send(start, "travel", { to: { q: 1, r: 0 } }).after;
const fighting = send(
  send(start, "addGroup", { group: "bandits", size: 2, party: true }).after,
  "startFight",
).after;

/** Between them, these have room for every secret. */
const TRIES = [
  [peopled, "buyGoods", { who, settlement, good: "fur" }],
  [peopled, "endDay", {}],
  [narrating, "useSkill", { who, skill: "hide" }],
  [fighting, "retreat", {}],
  [fighting, "pass", { who }],
].map(([before, name, args]) => ({ before, move: { name, args } }));

const playerIn = (campaign) => aPlayer("player", ...partyIn(campaign).members);

test.each(Object.keys(SECRETS))("a world with %s looks the same as one without", (name) => {
  expect(TRIES.map(({ before, move }, seed) => auditTwoWorlds(name, before, move, seed))).toContain("alike");
});

test("the audit notices a secret that shows, that is announced, or that changes an answer", () => {
  const [before, move] = [unbegun, { name: "beginJourney", args: {} }];
  const planted = (secret) => () => auditTwoWorlds("a leak", before, move, 1, secret);
  expect(planted({ edit: (world) => world.day++ })).toThrow("sees another world in known.day");
  expect(planted({ moves: [() => ({ name: "askOracle", args: {} })] })).toThrow("has a card");
  const lair = { name: "addFeature", args: { at: { q: 0, r: 0 }, kind: "lair", variety: "troll" } };
  expect(planted({ moves: [() => lair] })).toThrow("gets another answer");
});

test.each([false, true])(
  "an aftermath rolled in secret looks the same however it fell (chase: %s)",
  (chase) => {
    const outcome = { winner: "enemies", how: "retreated" };
    const { campaign } = aFight(
      { ann: {}, al: { stamina: 0 } },
      { bo: {} },
      { outcome },
      { flightAndHunt: chase },
    );
    const worlds = [1, 2, 3, 4].map(
      (seed) => act(campaign, rollAftermath, {}, { seed, readers: ["gm"] }).after,
    );
    for (const world of worlds)
      expect(knownTo(world, playerIn(campaign))).toEqual(knownTo(worlds[0], playerIn(campaign)));
    if (!chase)
      expect(new Set(worlds.map((world) => JSON.stringify(fightIn(world)))).size).toBeGreaterThan(1);
  },
);

test("the gate hands back the very parts that hold no secret", () => {
  for (const { before } of TRIES) {
    const known = knownTo(before, playerIn(before));
    const whole = JSON.stringify;
    for (const part of ["settings", "drafts", "characters", "foes", "day", "questions", "chronicle"])
      if (whole(known[part]) === whole(before[part])) expect(known[part], part).toBe(before[part]);
  }
});
