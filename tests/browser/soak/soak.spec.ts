import { expect, test, usually } from "../support/table.ts";
import { inject } from "./probe.ts";
import { soak } from "./soak.ts";

const ROUNDS = Number(process.env.SOAK_ROUNDS ?? 3);

const lasting = (length: number, actionsToUndo: number) => ({
  turns: 8,
  isOver: ({ rounds }) => rounds === length,
  actionsToUndo,
});

const seedFor = (version: number) => Number(process.env.SOAK_SEED ?? version);

for (const version of usually(13)) {
  test(`two GMs and three players on bad lines each get what they meant, on v${version}`, async ({
    table,
  }) => {
    const { drops, done } = await soak(table, version, seedFor(version), lasting(ROUNDS, 12));
    expect(drops).toBeGreaterThan(0);
    expect(done.length).toBeGreaterThan(ROUNDS * 5);
    expect(done.map(({ name }) => name)).toEqual(expect.arrayContaining(["turnVerdict", "applyBlind"]));
  });
}

test("five tabs play the same way again from the same seed, on v14", async ({ table }) => {
  const play = async () => (await soak(table, 14, seedFor(14), lasting(1, 0))).digests;
  expect(await play()).toEqual(await play());
});

test("the data models keep what the rules make, and every card and refusal is worded in full", async ({
  table,
}) => {
  const gm = await table.open("gm");
  await inject(gm, "inspector");
  const { faults, counts } = await gm.evaluate(() => inspector.inspect([1, 2, 5], 40));
  expect(faults).toEqual([]);
  expect(Object.keys(counts.events).length).toBeGreaterThan(80);
});
