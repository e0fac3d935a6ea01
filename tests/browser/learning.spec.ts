import type { Locator } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { withinClicks } from "./budget.ts";
import { button } from "./support/button.ts";
import { seedDice } from "./support/dice.ts";
import { idOf, run, TEODAR, worldOf } from "./support/party.ts";
import { expect, test, type Tab } from "./support/table.ts";

const welcomeIn = (tab: Tab) => tab.locator("#chat .cs-welcome");
const step = (tab: Tab, name: RegExp) => welcomeIn(tab).getByRole("button", { name });
const charactersIn = (tab: Tab) =>
  tab.evaluate(() => game.actors.filter(({ type }) => type === "character").length);

/** Which page the rules journal has been opened at. Closes it again. */
async function expectRulesAt(tab: Tab, title: string): Promise<void> {
  const journal = tab.locator(".application", {
    has: tab.locator(".window-title", { hasText: /How to play/i }),
  });
  await expect(journal.getByRole("heading", { name: title, exact: true }).first()).toBeInViewport();
  await journal.getByRole("button", { name: "Close Window" }).click();
}

test("a new world is welcomed once, even with two GM tabs, and the welcome outlives the chat", async ({
  table,
}) => {
  // The tab that loses the race is refused the card's id.
  table.allowErrors(/CurvedSwordHello/);
  const [gm, twin] = await Promise.all([
    table.open("gm", { welcome: true }),
    table.open("gm", { welcome: true }),
  ]);
  await expect(welcomeIn(gm)).toBeVisible();
  await table.settled();
  await expect(twin.cards).toHaveCount(1);
  await twin.close();

  const player = await table.open("player1");
  await step(player, /Make your character/).click();
  await expect(player.locator(".cs-builder")).toBeVisible();
  await expect(step(player, /GM tour|Fight some/)).toHaveCount(0);

  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }));
  await gm.restart();
  await (await gm.sidebar("journal")).getByRole("button", { name: "Getting started" }).click();
  await expect(gm.cards).toHaveCount(0);
  await gm.getByRole("button", { name: /Meet the party/ }).click();
  await expect(gm.locator(".cs-party .cs-members tbody tr")).toHaveCount(4);
});

test("from an empty world, a fight is one click", { tag: "@budget" }, async ({ table }) => {
  const gm = await table.open("gm", { welcome: true, version: 13 });
  await withinClicks(gm, "a first fight from an empty world", 1, () =>
    step(gm, /Fight some bandits/).click(),
  );
  await expect(gm.tracker.locator(".combatant")).toHaveCount(4 + 2);
  await step(gm, /Fight some bandits/).click();
  await table.settled();
  await expect(gm.tracker.locator(".combatant")).toHaveCount(4 + 2);
});

test.describe("on a small screen", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test(
    "from an empty world, the map is one click, and one window shows",
    { tag: "@budget" },
    async ({ table }) => {
      const gm = await table.open("gm", { version: 13, welcome: true, screen: "bare" });
      const windows = gm.locator(".application.curved-sword:has(> .window-header):visible");
      const [atlas, market, party, sheet] = ["atlas", "settlement", "party", "character"].map((name) =>
        gm.locator(`.application.cs-${name}`),
      );
      async function showsOnly(window: Locator) {
        await expect(window).toBeVisible();
        await table.settled();
        await expect(windows).toHaveCount(1);
        const [{ x, width }, sidebar] = [
          await window.boundingBox(),
          await gm.locator("#sidebar").boundingBox(),
        ];
        expect(x + width).toBeLessThanOrEqual(sidebar.x);
      }

      await test.step("the one solid button leads to the map, and its first steps to the market", async () => {
        await seedDice(gm, 1);
        await withinClicks(gm, "a map from an empty world", 1, () => windows.locator(".is-solid").click());
        await gm.sidebar("actors");
        await showsOnly(atlas);
        expect(await charactersIn(gm)).toBe(4);
        await button(atlas, "Open the market").click();
        await showsOnly(market);
        await button(market, "Close Window").click();
        await showsOnly(atlas);
      });

      await test.step("a window that makes way comes back with what was typed", async () => {
        await button(atlas, "Oracle").click();
        await party.getByRole("textbox", { name: "Your question" }).fill("Will it");
        await button(party, "Atlas").click();
        await showsOnly(atlas);
        await button(atlas, "Close Window").click();
        await showsOnly(party);
        await expect(party.getByRole("textbox", { name: "Your question" })).toHaveValue("Will it");
      });

      await test.step("a macro's window puts none aside, and a hopeless test names who has a chance", async () => {
        const [first, second] = await gm.evaluate(async () => {
          const members = game.actors.filter(({ type }) => type === "character");
          for (const [place, member] of members.entries())
            await member.update({ "system.skills.haruspicy": { rank: [0, 3, 1, 0][place], item: "" } });
          return members.map(({ name }) => name);
        });
        await gm.openSheet(first);
        await expect(windows).toHaveCount(2);
        await expect(sheet.locator("[data-skill=haruspicy]")).toContainText(
          new RegExp(`${second.split(" ")[0]} has 3in6`),
        );
      });
    },
  );
});

for (const [user, world] of [
  ["gm", "empty"],
  ["player1", "sample"],
] as const) {
  test(`each step of each tour has words and a target on screen, for ${user} in the ${world} world`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { world });
    const tab = user === "gm" ? gm : await table.open(user);
    const before = await worldOf(tab);
    for (const file of readdirSync("tours")) {
      const { steps, restricted } = JSON.parse(readFileSync(`tours/${file}`, "utf8"));
      if (restricted && user !== "gm") continue;
      await (await tab.sidebar("journal")).getByRole("button", { name: "Getting started" }).click();
      await tab.locator(`[data-tour="${file.replace(".json", "")}"]`).click();
      const box = tab.locator("aside.tour");
      for (const [place, { selector }] of steps.entries()) {
        await expect(box).toContainText(`${place + 1} of ${steps.length}`);
        await expect(box).not.toContainText("CS.");
        const target = tab.locator(selector).first();
        await expect(target).toHaveClass(/tour-target/);
        await expect(target).toBeInViewport();
        const covered = await target.evaluate((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const top = document
            .elementsFromPoint(x + width / 2, y + height / 2)
            .find((one) => !one.closest(".tour"));
          return !element.contains(top);
        });
        expect(covered, `${selector} is covered`).toBe(false);
        await box.getByRole("button", { name: /Next|Done/ }).click();
      }
      await expect(box).toHaveCount(0);
    }
    expect(await worldOf(tab)).toEqual(before);
  });
}

test("cards, windows and tooltips lead to their page of the rules", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  const player = await table.open("player1");
  await run(gm, "addEntry", { who: await idOf(gm, TEODAR), amount: 5 });
  await player.lastCard.getByRole("link", { name: "Rules: Debt and treasure" }).click();
  await expectRulesAt(player, "Debt and treasure");

  await player.lastCard.getByRole("heading").last().hover();
  await player.keyboard.press("F1");
  await expectRulesAt(player, "Debt and treasure");

  const sheet = await player.openSheet(TEODAR);
  await sheet.getByRole("button", { name: "Rules: Characters" }).click();
  await expectRulesAt(player, "Characters");

  await sheet.locator('[data-skill="forage"]').hover();
  await expect(player.getByRole("tooltip")).toContainText(/.{20}Press F1 for the rules: Skills/);
  await player.keyboard.press("F1");
  await expectRulesAt(player, "Skills");
});
