import { MARKETS, NEWS_KINDS, STANDING } from "../../../src/rules/living-points/numbers.ts";
import { button } from "../support/button.ts";
import { MARKUP, must } from "../support/party.ts";
import { expect, test } from "../support/table.ts";
import { inALivingWorld } from "./living-land.ts";

test("a living settlement's prices answer, and it shows its standing and the news that has been heard", async ({
  table,
}) => {
  const gm = await table.open("gm", { world: "sample" });
  const { port } = await inALivingWorld(gm);
  const player = await table.open("player1");
  const theirs = await player.openSheet("Tolmen");
  const fur = theirs.locator("[data-good=fur]");
  const vessary = theirs.locator(".cs-comparison tr", { hasText: "Vessary" });

  await test.step("a purchase raises the price, and Undo lowers it again", async () => {
    await fur.getByRole("button", { name: /^Buy one Fur/ }).click();
    const rise = Math.round(100 / (1 - MARKETS.percentPerSlot / 100)) - 100;
    await expect(fur.locator(".is-listed").first()).toHaveText(String(100 + rise));
    await expect(fur).toContainText(`Your trade +${rise}%`);
    await button(theirs, "Undo").click();
    await expect(fur.locator(".is-listed").first()).toHaveText("100");
  });

  const own = await gm.openSheet("Tolmen");
  await test.step("news is a secret until it is told, even from a GM who is not editing", async () => {
    await must(gm, "addNews", { settlement: port, kind: "shortage", good: "fur", text: MARKUP });
    await button(own, "Town").click();
    await expect(own).toContainText("Nothing has been heard lately");
    await button(own, "Edit").click();
    await expect(own.locator(".cs-news")).toContainText("Not yet heard");
    await table.settled();
    await expect(vessary.locator(".is-moved")).toHaveCount(0);
    await expect(player.locator("body")).not.toContainText("Shortage");
    await own.getByRole("button", { name: /^Tell the players/ }).click();
    await expect(vessary.locator(".is-moved")).toHaveCount(2);
    await button(theirs, "Town").click();
    await expect(theirs.locator(".cs-news")).toContainText(MARKUP);
    await expect(theirs.locator(".cs-news")).toContainText(`Fur +${NEWS_KINDS.shortage.percent}%`);
  });

  await test.step("the GM sets standing, and a player makes amends", async () => {
    await button(own, "Set…").click();
    await gm.dialog.getByLabel("Standing").selectOption("-2");
    await gm.dialog.getByLabel("Why").fill("Burned the mill");
    await button(gm.dialog, "Save").click();
    await expect(theirs.locator(".cs-deeds")).toContainText("Burned the mill");
    await button(theirs, `Make amends: ${STANDING.amendsPerTier}`).click();
    await expect(theirs.locator(".cs-settlement-nav")).toContainText("Mistrusted −1");
  });
});
