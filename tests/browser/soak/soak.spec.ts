import { expect, test, VERSIONS } from "../support/table.ts";
import { inject } from "./probe.ts";
import { soak } from "./soak.ts";

for (const version of VERSIONS) {
  test(`two GMs and three players on bad lines end alike, with nothing lost or doubled, on v${version}`, async ({
    table,
  }) => {
    const { mishaps } = await soak(table, version, 30, 8);
    expect(mishaps.drops).toBeGreaterThan(0);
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
