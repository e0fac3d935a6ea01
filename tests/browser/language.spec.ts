import type { BrowserContext } from "@playwright/test";
import { readFileSync } from "node:fs";
import { vocabulary } from "../../tools/soak/vocabulary.ts";
import { ENGLISH } from "../language/keys.ts";
import { inject } from "./soak/probe.ts";
import { button } from "./support/button.ts";
import { must } from "./support/party.ts";
import { expect, test, type Tab, type Table } from "./support/table.ts";

test.use({ odds: true });

/** Greek letters for Latin ones, outside placeholders. Whatever is then left in Latin has not been translated. */
const pseudo = (text: string): string =>
  text.replaceAll(/\{\w+\}|<[^>]*>|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCodePoint(0x3b1 + ((part.toLowerCase().codePointAt(0) - 97) % 25)),
  );

/** As a translation would: every string, and every name and description in the packs. */
async function openTranslated(table: Table, context: BrowserContext): Promise<Tab> {
  const rewrite = (address: RegExp, wanted: (key: string) => boolean) =>
    context.route(address, async (route) => {
      const text = await (await route.fetch()).text();
      const json = JSON.parse(text, (key, value) =>
        typeof value === "string" && wanted(key) ? pseudo(value) : value,
      );
      await route.fulfill({ json });
    });
  await rewrite(/lang\/en\.json$/, () => true);
  await rewrite(/packs\.json$/, (key) => ["name", "description", "notes"].includes(key));
  const gm = await table.open("gm", { welcome: true });
  // The browser supplies the "and" of a list.
  await gm.evaluate(() => void (game.i18n.lang = "el"));
  await inject(gm, "translator");
  return gm;
}

const say = (key: string): string => pseudo(String(ENGLISH.get(key)));

/** The words of our own English that start with a capital. Any other such word is a rolled name, as Raven can be. */
const CAPITALIZED = [...new Set(JSON.stringify([...ENGLISH.values()]).match(/\b(?!Raven)[A-Z][a-z]+/g))];
const STRAY = `CS\\.[\\w.-]+|\\b(?:[a-z]{2,}|${CAPITALIZED.join("|")})\\b`;

/** Strays in all our windows and cards, hidden tabs and labels included. */
async function expectNoStrays(tab: Tab, ...shown: string[]): Promise<void> {
  for (const selector of shown) await tab.locator(selector).first().waitFor({ state: "attached" });
  await tab.settled();
  const strays = await tab.evaluate((stray) => translator.straysOnScreen(stray), STRAY);
  expect.soft(strays, shown.join()).toEqual([]);
}

async function closeWindows(tab: Tab): Promise<void> {
  await tab.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });
}

test("in another language, with every pack renamed, each window works, and no window or card shows English", async ({
  table,
  context,
}) => {
  const gm = await openTranslated(table, context);
  await gm.evaluate(async () => {
    for (const { namespace, key, type, config } of game.settings.settings.values())
      if (namespace === "curved-sword" && type === Boolean && !config && key !== "sharedDebt")
        await game.settings.set(namespace, key, true);
  });
  const press = (key: string, within = "body") =>
    button(gm.locator(within), new RegExp(say(key)))
      .last()
      .click();
  const look = async (...shown: string[]) => {
    await expectNoStrays(gm, ...shown);
    for (const toggle of await gm.locator('[data-action="toggleMode"]:not([data-key])').all())
      await toggle.dispatchEvent("click");
    await expectNoStrays(gm, ...shown);
    await closeWindows(gm);
  };

  await press("Welcome.step.map.name");
  await press("Guide.market");
  await look(".cs-welcome", ".cs-atlas", ".cs-settlement");
  await must(gm, "rollSettlement", { arrive: false, size: "city", terrain: "lake" });

  await gm.sidebar("actors");
  for (const key of ["Builder.title", "Trade.book.title", "Party.open", "Trade.roll.title"])
    await button(gm.locator("#actors"), say(key)).dispatchEvent("click");
  await gm.locator('.cs-party [data-action="chronicle"]').dispatchEvent("click");
  await look(".cs-builder", ".cs-trade-book", ".cs-party", ".cs-chronicle", ".cs-dialog");

  await gm.evaluate(async () => {
    await game.actors.find(({ type }) => type === "character").sheet.render({ force: true });
    for (const { type } of game.settings.menus.values()) await new type().render({ force: true });
    for (const type of Object.keys(CONFIG.Item.dataModels))
      await (await Item.create({ name: "Ω", type })).sheet.render({ force: true });
  });
  await gm.locator('.cs-character [data-action="testOptions"]').dispatchEvent("click");
  await look(".cs-character", ".cs-test-options", ".cs-item", ".cs-settings");

  await must(gm, "addGroup", { group: "bandits", size: 2, party: true });
  await must(gm, "startFight");
  await gm.locator('.cs-tracker [data-action="openBoard"]').dispatchEvent("click");
  await gm.evaluate(
    async () => void (await game.actors.find(({ type }) => type === "enemy").sheet.render({ force: true })),
  );
  await look(".cs-board", ".cs-enemy", "cs-odds strong");
  await must(gm, "endFight", { winner: "players" });
  await gm.locator(".cs-tracker .is-solid").dispatchEvent("click");
  await look(".cs-aftermath");

  // A bot's cards, refusals and chronicle.
  const strays = await gm.evaluate((stray) => translator.straysInPlay([3, 4], 40, stray), STRAY);
  expect(strays).toEqual([]);

  const { events, refusals } = vocabulary();
  const onTheWay = readFileSync("src/commands/engine/request.ts", "utf8").match(/(?<=reason: .*")\w+(?=")/g);
  const { presented, commands } = await gm.evaluate(() => ({
    presented: translator.presented,
    commands: translator.commands,
  }));
  const wanted = [
    ...events.filter((type) => !presented.includes(type)).map((type) => `Event.${type}`),
    ...[...refusals, ...onTheWay].map((reason) => `Refusal.${reason}`),
    ...commands.map((name) => `Command.${name}`),
  ];
  expect(
    wanted.filter((key) => !ENGLISH.has(key)),
    "events, refusals and commands with no words",
  ).toEqual([]);
});
