import type { Locator } from "@playwright/test";
import { button } from "./support/button.ts";
import { seedDice } from "./support/dice.ts";
import { must } from "./support/party.ts";
import { expect, test, type Tab } from "./support/table.ts";

/** Whether anyone could tell where the focus is: on something with a ring, that nothing covers. */
function focusIsSeen(): boolean {
  const focused = document.activeElement;
  const { x, y, width, height } = focused.getBoundingClientRect();
  const ringed = [focused, focused.parentElement].some((it) =>
    [null, "::after"].some((part) => getComputedStyle(it, part).outlineStyle !== "none"),
  );
  const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
  const home = focused.closest(".application, .sidebar-tab");
  return focused !== document.body && ringed && Boolean(home?.contains(uppermost));
}

/** Gets to a control with Tab or Shift+Tab alone, and presses a key there. */
async function use(tab: Tab, control: Locator, key = "Enter"): Promise<void> {
  const wayTo = (it: Element) =>
    it !== document.activeElement &&
    (it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
      ? "Shift+Tab"
      : "Tab");
  const element = await control.elementHandle();
  for (let presses = 0, way; (way = await element.evaluate(wayTo)); presses++) {
    expect(presses, `presses to reach ${control}`).toBeLessThan(80);
    await tab.keyboard.press(way);
  }
  await tab.keyboard.press(key);
}

test("a game is played by keyboard alone, and the focus is never lost", async ({ table }) => {
  const gm = await table.open("gm", { welcome: true });
  await seedDice(gm, 1);
  /** Once `outcome` shows, the focus must be in plain sight, and within `home`. */
  const after = async (outcome: Locator, home: Locator) => {
    await expect(outcome).toBeVisible();
    await table.settled();
    await expect(home.and(gm.locator(":focus-within"))).toHaveCount(1);
    await expect.poll(() => gm.evaluate(focusIsSeen)).toBe(true);
  };
  const card = (text: string | RegExp) => gm.cards.filter({ hasText: text }).last();
  const [party, builder, sheet, board, aftermath, atlas, market] = [
    ...["party", "builder", "character", "board", "aftermath", "atlas", "settlement"],
  ].map((name) => gm.locator(`.application.cs-${name}`));

  await test.step("make a character, test a skill, hand over an item and undo that", async () => {
    await use(gm, button(gm.lastCard, /^Meet the party/));
    await after(party, party);
    await use(gm, button(party, "New character"));
    await after(builder, builder);
    await use(gm, builder.getByRole("radio").first(), "Space");
    await after(builder.getByRole("radio", { checked: true }), builder);
    await use(gm, builder.locator('[data-action="create"]'));
    await after(sheet, sheet);
    await use(gm, button(sheet, /Track/).first(), "Space");
    await after(card(/Track.*skill test/s), sheet);
    await use(gm, button(sheet, /^Give/).first());
    await after(gm.dialog, gm.dialog);
    await gm.keyboard.press("Enter");
    await after(card("Handed over"), sheet);
    await gm.keyboard.press("Escape");
    await expect(sheet).toHaveCount(0);
    await after(party, party);
    await use(gm, button(card("Handed over"), /Undo/));
    await after(gm.locator("#chat .cs-card.is-undone"), gm.locator("#chat"));
  });

  await test.step("fight on the tracker and the board, and settle the aftermath", async () => {
    await use(gm, button(party, "Fight some bandits"));
    await after(button(gm.tracker, "Start fight"), gm.locator("#sidebar"));
    await use(gm, button(gm.tracker, "Start fight"));
    await after(card("The fight begins"), gm.tracker);
    // The likeliest deed has the focus, so Enter alone plays on.
    const playOn = async (home: Locator) => {
      const count = await gm.cards.count();
      await gm.keyboard.press("Enter");
      await after(gm.cards.nth(count), home);
    };
    await playOn(gm.tracker);
    await use(gm, button(gm.tracker, "Board"));
    await after(board, board);
    await use(gm, board.locator("button.is-solid, button.is-soft:not([aria-pressed])").first(), "Shift");
    await playOn(board);
    await must(gm, "runEnemies", { party: true });
    await after(button(board, "Aftermath"), board);
    await gm.keyboard.press("Enter");
    await after(button(aftermath, "Apply"), aftermath);
    await use(gm, button(aftermath, "Apply"));
    await expect(aftermath).toHaveCount(0);
    await after(board.getByText("No fight"), board);
    await gm.keyboard.press("Escape");
    await expect(board).toHaveCount(0);
    await after(gm.tracker, gm.tracker);
  });

  await test.step("trade and travel", async () => {
    await use(gm, button(gm.tracker, "Open the atlas"));
    await after(button(atlas, "Begin the journey"), atlas);
    await use(gm, button(atlas, "Begin the journey"));
    await after(market, market);
    await use(gm, button(market, /^Buy.* Fur/).first());
    await after(card(/buys 1 Fur/), market);
    await use(gm, button(market, "Sell everything"));
    await after(card(/sells 1 Fur/), market);
    await use(gm, button(market, "Travel on"));
    await after(atlas, atlas);
    await gm.keyboard.press("ArrowUp");
    await after(button(atlas, /^Travel here/), atlas);
    await gm.keyboard.press("Enter");
    await after(card("What is here?"), gm.locator(".application"));
  });
});
