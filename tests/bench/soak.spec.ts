import { range, sum } from "es-toolkit";
import { vocabulary } from "../../tools/soak/vocabulary.ts";
import { report } from "../browser/budget.ts";
import { inject } from "../browser/soak/probe.ts";
import { soak } from "../browser/soak/soak.ts";
import { expect, test, VERSIONS } from "../browser/support/table.ts";

const COMMANDS = Number(process.env.SOAK_COMMANDS ?? 2000);

for (const version of VERSIONS) {
  test(`two GMs and three players on bad lines, on v${version}`, async ({ table }) => {
    const { sent, done, mishaps } = await soak(table, version, COMMANDS / VERSIONS.length, 20);
    const count = (command) => sent.filter(({ name, result }) => name === command && result?.ok).length;
    const figures = {
      "commands sent": sent.length,
      "commands carried out": done,
      "of them undos": count("undo"),
      "of them verdicts turned": count("turnVerdict"),
      "tabs dropped": mishaps.drops,
      "writes failed": mishaps.failedWrites,
    };
    for (const [name, value] of Object.entries(figures))
      report({ name: `Soak of five tabs on v${version}: ${name}`, value });
  });
}

test("the data models and the wording of cards, over many campaigns", async ({ table }) => {
  const gm = await table.open("gm");
  await inject(gm, "inspector");
  const { faults, counts } = await gm.evaluate((seeds) => inspector.inspect(seeds, 120), range(60));
  expect(faults).toEqual([]);
  report({ name: "Soak: steps stored and worded in a browser", value: sum(Object.values(counts.moves)) });
  report({
    name: `Soak: event types worded, of ${vocabulary().events.length}`,
    value: Object.keys(counts.events).length,
  });
});
