import { range, sum, uniqBy } from "es-toolkit";
import { vocabulary } from "../../tools/soak/vocabulary.ts";
import { report } from "../browser/budget.ts";
import { inject } from "../browser/soak/probe.ts";
import { soak } from "../browser/soak/soak.ts";
import { expect, test, VERSIONS } from "../browser/support/table.ts";

test.use({ odds: false });

const COMMANDS = Number(process.env.SOAK_COMMANDS ?? 2000);

for (const version of VERSIONS) {
  test(`two GMs and three players on bad lines, on v${version}`, async ({ table }) => {
    const seed = Number(process.env.SOAK_SEED ?? version);
    const isOver = ({ done }) => done.length >= COMMANDS;
    const { sent, done, drops, failedWrites, handiwork } = await soak(table, version, seed, {
      turns: 30,
      isOver,
      actionsToUndo: 100,
    });
    const count = (command) => done.filter(({ name }) => name === command).length;
    const figures = {
      "commands sent": sent.length,
      "commands carried out": done.length,
      "of them repeated clicks": done.filter(({ repeat }) => repeat).length,
      "kinds of command among them": uniqBy(done, ({ name }) => name).length,
      "of them undos": count("undo"),
      "of them verdicts turned": count("turnVerdict"),
      "of them blind rolls applied": count("applyBlind"),
      "refused as too late": sent.filter(({ result }) => result?.refusal?.reason === "movedOn").length,
      "things done by hand": handiwork.length,
      "tabs dropped": drops,
      "writes failed": failedWrites,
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
