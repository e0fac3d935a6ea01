import { median } from "es-toolkit";
import { report } from "../browser/budget.ts";
import { expect, test, type Tab } from "../browser/support/table.ts";

/** The same step into blank land, made and undone: a new patch of forest, with a resource in it. */
async function measureSteps(gm: Tab) {
  const steps = await gm.evaluate(async () => {
    const { run } = game.system.api;
    const measured = [];
    for (let step = 0; step < 21; step++) {
      await practiceTable.settled();
      practiceTable.scriptDice([1, 5, 4, 2, 2, 3]);
      practiceTable.takeTraffic();
      const start = performance.now();
      const { ok, id } = await run("travel", { to: { q: 0, r: -21 } });
      measured.push({ ok, time: performance.now() - start, bytes: practiceTable.takeTraffic().bytes });
      await run("undo", { id });
    }
    return measured;
  });
  expect(steps.filter(({ ok }) => !ok)).toEqual([]);
  return { time: median(steps.map(({ time }) => time)), bytes: median(steps.map(({ bytes }) => bytes)) };
}

/** Rolls a region that ends just south of the party. */
async function rollRegion(gm: Tab, radius: number) {
  const rolled = await gm.evaluate(
    (radius) => game.system.api.run("rollRegion", { seed: 1, radius, center: { q: 0, r: radius - 19 } }),
    radius,
  );
  expect(rolled.ok).toBe(true);
}

test("a travel step on a small map and a large one", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await gm.evaluate(async () => {
    const { run } = game.system.api;
    practiceTable.scriptDice([1, 1]);
    await run("beginJourney", {});
    practiceTable.scriptDice([1, 1, 1]);
    await run("placeParty", { at: { q: 0, r: -20 } });
  });
  await rollRegion(gm, 5);
  await measureSteps(gm);
  const small = await measureSteps(gm);
  await rollRegion(gm, 58);
  const large = await measureSteps(gm);
  report({ name: "Bytes written by a travel step at 100 hexes", value: small.bytes });
  report({
    name: "Bytes written by a travel step at 10,000 hexes ÷ at 100",
    value: large.bytes / small.bytes,
    atMost: 1.2,
  });
  report({ name: "Time of a travel step at 100 hexes", value: small.time, unit: "ms" });
  report({
    name: "Time of a travel step at 10,000 hexes ÷ at 100",
    value: large.time / small.time,
    atMost: 2,
  });
});
