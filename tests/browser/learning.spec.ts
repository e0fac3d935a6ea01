import type { Locator } from "@playwright/test";
import { readFileSync } from "node:fs";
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

/** Runs in the page: what a tour says, and whether it has marked a target that is on screen and under nothing else. */
function tourStep(selector: string) {
  const target = document.querySelector(selector);
  const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
  const top = document.elementsFromPoint(x + width / 2, y + height / 2).find((one) => !one.closest(".tour"));
  const isSeen = target?.matches(".tour-target") && target.contains(top);
  return { selector, isSeen, text: document.querySelector("aside.tour")?.textContent };
}

/** Each step has words and a target, and none changes the world. */
async function takeTours(tab: Tab, names: string[]): Promise<void> {
  const [before, box] = [await worldOf(tab), tab.locator("aside.tour")];
  for (const name of names) {
    const { steps } = JSON.parse(readFileSync(`tours/${name}.json`, "utf8"));
    await welcomeIn(tab).locator(`[data-tour="${name}"]`).click();
    for (const [place, { selector }] of steps.entries()) {
      const text = expect.stringMatching(new RegExp(`^(?!.*CS\\.).*${place + 1} of ${steps.length}`, "s"));
      await expect.poll(() => tab.evaluate(tourStep, selector)).toEqual({ selector, isSeen: true, text });
      await button(box, /Next|Done/).dispatchEvent("click");
    }
    await expect(box).toHaveCount(0);
    await tab.settled();
  }
  expect(await worldOf(tab)).toEqual(before);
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

  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }));
  await gm.restart();
  await (await gm.sidebar("journal")).getByRole("button", { name: "Getting started" }).click();
  await expect(gm.cards).toHaveCount(0);
  await gm.getByRole("button", { name: /Meet the party/ }).click();
  await expect(gm.locator(".cs-party .cs-members tbody tr")).toHaveCount(4);
});

test(
  "a GM's tours work in an empty world, from which a fight is one click",
  { tag: "@budget" },
  async ({ table }) => {
    const gm = await table.open("gm", { welcome: true, version: 13 });
    await takeTours(gm, ["player", "solo", "gm"]);
    await withinClicks(gm, "a first fight from an empty world", 1, () =>
      step(gm, /Fight some bandits/).click(),
    );
    await expect(gm.tracker.locator(".combatant")).toHaveCount(4 + 2);
    await step(gm, /Fight some bandits/).click();
    await table.settled();
    await expect(gm.tracker.locator(".combatant")).toHaveCount(4 + 2);
  },
);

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

test("a player is welcomed, takes the tour, and is led to the rules by cards, windows and tooltips", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample", welcome: true });
  const player = await table.open("player1");
  await step(player, /Make your character/).click();
  await expect(step(player, /GM tour|Fight some/)).toHaveCount(0);
  await button(player.locator(".cs-builder"), "Close Window").click();
  await takeTours(player, ["player"]);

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
