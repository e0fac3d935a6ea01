import { readFile } from "node:fs/promises";
import { clickHex, openAtlas, partyMarker, screenPoint, setOut } from "./support/atlas.ts";
import { button } from "./support/button.ts";
import { must } from "./support/party.ts";
import { storedAtlas } from "./support/road.ts";
import { expect, test, usually, type Tab } from "./support/table.ts";

async function dragOver(tab: Tab, from: [number, number], to: [number, number]) {
  const [start, end] = [await screenPoint(tab, ...from), await screenPoint(tab, ...to)];
  await tab.mouse.move(start.x, start.y);
  await tab.mouse.down();
  await tab.mouse.move(end.x, end.y);
  await tab.mouse.up();
}

for (const version of usually(13)) {
  test(`v${version}: the GM paints over a picture, and players see only what they have explored`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    await setOut(gm);
    const atlas = await openAtlas(gm);
    const cards = () => gm.evaluate(() => game.messages.size);
    const lakes = async () => {
      const { hexes } = await storedAtlas(gm);
      return [-2, -1, 0, 1].filter((r) => hexes[`-4,${r + 2}`]?.terrain === "lake").length;
    };
    const [last, cardsBefore] = [atlas.locator(".cs-edit-history p"), await cards()];
    await button(atlas, "Edit").click();

    await test.step("a fast stroke misses no hex, and is one Undo", async () => {
      await button(atlas, "Lake").click();
      await dragOver(gm, [-4, 0], [-4, 3]);
      await expect(last).toHaveText("Last: painted 4 hexes of Lake");
      expect(await lakes()).toBe(4);
      await button(atlas, "Undo").click();
      await expect(last).toHaveText("Nothing to undo");
      expect(await lakes()).toBe(0);
      await gm.keyboard.press("Control+y");
      await expect(last).toHaveText("Last: painted 4 hexes of Lake");
      expect(await lakes()).toBe(4);
    });

    await test.step("a player sees none of it", async () => {
      await expect(atlas.locator("[data-fill=veil]").first()).toBeAttached();
      await button(atlas, "See as a player").click();
      await expect(atlas.locator("[data-fill=veil]")).toHaveCount(0);
      await clickHex(gm, -4, 1);
      await expect(atlas.getByRole("heading", { name: "Unexplored" })).toBeVisible();
    });

    await test.step("the keyboard paints too", async () => {
      await button(atlas, "Hills").click();
      await button(atlas, "7 hexes").click();
      await expect(button(atlas, "7 hexes")).toHaveAttribute("aria-pressed", "true");
      await atlas.getByRole("application").press("ArrowDown");
      await gm.keyboard.press("Enter");
      await expect(last).toHaveText("Last: painted 7 hexes of Hills");
      expect(await lakes()).toBe(1);
      expect(await cards()).toBe(cardsBefore);
    });

    await test.step("a picture is lined up by a number and a drag", async () => {
      await button(atlas, "Picture").click();
      await button(atlas, "Choose a picture").click();
      const red =
        '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><path d="M0 0h80v80H0z" fill="red"/></svg>';
      await gm
        .getByLabel("From your computer")
        .setInputFiles({ name: "map.svg", mimeType: "image/svg+xml", buffer: Buffer.from(red) });
      await atlas.getByLabel("Hexes across").fill("9");
      await gm.keyboard.press("Enter");
      await expect(atlas.getByLabel("Height")).toHaveValue(String(8 * 66 + 88));
      const left = Number((await atlas.getByLabel("Left edge").inputValue()).replace("−", "-"));
      await dragOver(gm, [0, 0], [2, -1]);
      await expect(atlas.getByLabel("Left edge")).toHaveValue(String(left + 2 * 66));
    });

    await test.step("the map masks it, and an export holds no other pixel of it", async () => {
      await must(gm, "setSight", { at: [{ q: 2, r: -1 }], sight: "explored" });
      await must(gm, "setSight", { at: [{ q: 1, r: -1 }], sight: "glimpsed" });
      await button(atlas, "Done").click();
      await expect(atlas.locator("[data-layer=underlay] use")).toHaveCount(0);
      const masks = await atlas
        .locator("clipPath path")
        .evaluateAll((all) => all.map((one) => one.getAttribute("d").split("m")[0]));
      expect(masks.sort()).toEqual(["M0 0", "M132 0"]);

      await button(atlas, "Export").click();
      const download = gm.waitForEvent("download");
      await button(gm.dialog, "SVG, sharp at any size").click();
      const svg = await readFile(await (await download).path(), "utf8");
      const [src, ...others] = svg.match(/data:image[^"]+/g);
      expect(others).toEqual([]);
      const redAt = await gm.evaluate(async (src) => {
        const picture = Object.assign(new Image(), { src });
        await picture.decode();
        const pen = new OffscreenCanvas(220, 76).getContext("2d");
        pen.drawImage(picture, 0, 0, 220, 76);
        // The two explored hexes, and between them the glimpsed one.
        return [44, 110, 176].map((x) => pen.getImageData(x, 15, 1, 1).data[0] > 200);
      }, src);
      expect(redAt).toEqual([true, false, true]);
    });

    await test.step("what the party has since walked into stays", async () => {
      await button(atlas, "Edit").click();
      await must(gm, "paintTerrain", { at: [{ q: 1, r: 0 }], terrain: "meadow" });
      await must(gm, "paintTerrain", { at: [{ q: 1, r: 0 }], terrain: "marsh" });
      await must(gm, "travel", { to: { q: 1, r: 0 } });
      await expect(partyMarker(gm)).toHaveAttribute("data-hex", "1,0");
      await button(atlas, "Undo").click();
      await expect
        .poll(() => gm.notices())
        .toContainEqual(expect.stringContaining("A later action depends on"));
      expect((await storedAtlas(gm)).hexes["1,0"].terrain).toBe("marsh");
    });
  });
}
