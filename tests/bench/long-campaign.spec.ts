import { report } from "../browser/budget.ts";
import { inject } from "../browser/soak/probe.ts";
import { asFile, importWorld, savedFile } from "../browser/support/saved-world.ts";
import { serveTable } from "../browser/support/site.ts";
import { Table, test } from "../browser/support/table.ts";
import { actionTimes, sizesOf, startUpTimes } from "./ages.ts";

const [YOUNG, OLD] = [110, 1100];

test("one campaign in the living world, on day 110 and on day 1,100", async ({ table, context }) => {
  const gm = await table.open("gm", { screen: "bare" });
  await gm.evaluate(() => game.settings.set("curved-sword", "livingWorld", true).then(() => null));
  await inject(gm, "traveler");
  const playUntil = async (day: number) => ({
    ...(await gm.evaluate((until) => traveler.playUntil(until), day)),
    file: await savedFile(gm),
  });
  const [young, old] = [await playUntil(YOUNG), await playUntil(OLD)];
  const [first, last] = [young, old].map(({ file }) => sizesOf(file.world));
  report({ name: `Long campaign: commands in ${old.day} days`, value: young.done + old.done });
  report({
    name: "World growth for each day played, chat aside",
    value: (last.world - first.world) / (old.day - young.day) / 1000,
    unit: "KB",
    atMost: 2,
  });
  report({ name: "Undo log", value: last.log / 1e6, unit: "MB", atMost: 2 });

  // A new address has a new world.
  const site = await serveTable();
  const earlier = await new Table(context, site.address).open("gm", { screen: "bare" });
  await importWorld(earlier, asFile(young.file));
  const tabs = [earlier, gm];
  const { own, withDocuments } = await startUpTimes(tabs);
  report({
    name: "The system's share of start-up with its documents' constructors, on day 1,100 ÷ on day 110",
    value: withDocuments[1] / withDocuments[0],
  });
  const times = { "the system's share of start-up": own, ...(await actionTimes(tabs)) };
  for (const [name, [then, now]] of Object.entries(times)) {
    report({ name: `Time of ${name} on day 110`, value: then, unit: "ms" });
    report({ name: `Time of ${name} on day 1,100 ÷ on day 110`, value: now / then, atMost: 1.3 });
  }
  site.close();
});
