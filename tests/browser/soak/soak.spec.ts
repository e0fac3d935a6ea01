import { expect, test, VERSIONS } from "../support/table.ts";
import { inject } from "./probe.ts";
import { soak } from "./soak.ts";

const ROUNDS = Number(process.env.SOAK_ROUNDS ?? 3);

const lasting = (length: number, actionsToUndo: number) => ({
  turns: 8,
  isOver: ({ rounds }) => rounds === length,
  actionsToUndo,
});

for (const version of VERSIONS) {
  const seed = Number(process.env.SOAK_SEED ?? version);

  test(`two GMs and three players on bad lines each get what they meant, on v${version}`, async ({
    table,
  }) => {
    const { drops, done, digests } = await soak(table, version, seed, lasting(ROUNDS, 12));
    expect(drops).toBeGreaterThan(0);
    expect(done.length).toBeGreaterThan(ROUNDS * 5);
    expect(done.map(({ name }) => name)).toEqual(expect.arrayContaining(["turnVerdict", "applyBlind"]));

    // This checks the soak and not the system, so one version is enough.
    if (version !== VERSIONS[0]) return;
    const again = await soak(table, version, seed, lasting(1, 0));
    expect(again.digests, "the same seed, played again").toEqual(digests.slice(0, 1));
  });
}

test("the data models keep what the rules make, and every card and refusal is worded in full", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await inject(gm, "inspector");
  const { faults, counts } = await gm.evaluate(() => inspector.inspect([1, 2, 5], 40));
  expect(faults).toEqual([]);
  expect(Object.keys(counts.events).length).toBeGreaterThan(80);
});
