import { setOut } from "../support/atlas.ts";
import { must, TEODAR } from "../support/party.ts";
import { expect } from "../support/table.ts";
import { FIREFOX, test } from "./driver.ts";

test.skip(!FIREFOX, "Set FIREFOX_PATH to run this.");

test("in Firefox, a party tests a skill, trades, ends a day and meets foes", async ({
  firefox: gm,
  site,
}) => {
  await gm.open(`${site}?user=gm&version=14&world=sample`);
  expect(await gm.evaluate(() => navigator.userAgent)).toContain("Firefox/");
  const openSheet = (key: string) =>
    gm.evaluate(async (it) => {
      await game.actors.find(({ name, type }) => [name, type].includes(it)).sheet.render({ force: true });
    }, key);
  await expect.poll(() => gm.evaluate(() => game.settings.get("curved-sword", "greeted"))).toBe(true);
  await gm.evaluate(async () => {
    await foundry.applications.instances.get("curved-sword-welcome")?.close();
    ui.sidebar.expand();
  });
  await setOut(gm);

  await openSheet(TEODAR);
  await gm.click(".cs-character", /^Test Orientation/);
  await gm.shows("#chat", "Orientation");
  await gm.click(".cs-character", /^Close Window/);

  await openSheet("settlement");
  await gm.click(".cs-settlement", /^Buy.* Fur/);
  await gm.shows("#chat", "buys 1 Fur");
  await gm.click(".cs-settlement", /^Close Window/);

  await gm.click("body", /^Atlas$/);
  await gm.click("#cs-atlas", /^End day/);
  await gm.shows("#cs-atlas", "Day 2");
  await gm.click("#cs-atlas", /^Close Window/);

  await must(gm, "addGroup", { group: "guards", size: 2, party: true });
  await gm.click("#combat", /^Board$/);
  await gm.shows(".cs-board", "Teodar");
  await gm.settled();
});
