// Things that Foundry does of its own accord, and that the system must live with.
import { idOf, must, ORIEL, run, TEODAR } from "./support/party.ts";
import { serveTable } from "./support/site.ts";
import { expect, test, VERSIONS } from "./support/table.ts";

test.use({ odds: true });

for (const version of VERSIONS) {
  test(`tokens and combatants come and go in an order that Foundry allows, on v${version}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { version, world: "sample" });
    const counts = () =>
      gm.evaluate(() => [
        game.combat.combatants.size,
        canvas.scene.tokens.filter((t) => !t.actorLink).length,
      ]);
    await gm.evaluate(async (name) => {
      const levels = [
        { _id: "cellar0000000000", name: "Cellar" },
        { _id: "attic00000000000", name: "Attic" },
      ];
      const place = { x: 100, y: 100, level: "attic00000000000", elevation: 20 };
      const token = await game.actors.getName(name).getTokenDocument(place);
      await Scene.create({ name: "Tower", active: true, levels, tokens: [token.toObject()] });
    }, TEODAR);
    expect((await run(gm, "joinFight", { who: await idOf(gm, TEODAR) })).ok).toBe(true);

    await test.step("a foe that is new to the sidebar stands on the party's floor, upright", async () => {
      await gm.evaluate(() => {
        window.joined = [];
        Hooks.on("createCombatant", ({ token }) => joined.push(token?.actor?.type));
      });
      const uuid = "Compendium.curved-sword.foes.Actor.footman000000000";
      for (let foes = 0; foes < 2; foes++) expect((await run(gm, "addFoe", { uuid })).ok).toBe(true);
      const tokens = await gm.evaluate(() => canvas.scene.tokens.map((token) => token.toObject()));
      const footing = {
        elevation: 20,
        lockRotation: true,
        ...(version === 14 && { level: "attic00000000000" }),
      };
      expect(tokens).toMatchObject([footing, footing, footing]);
      expect(await gm.evaluate(() => joined)).toEqual(["enemy", "enemy"]);
    });

    await test.step("a combatant goes before its token, so Foundry does not delete it twice", async () => {
      await gm.evaluate(() => {
        window.deleted = [];
        for (const name of ["Token", "Combatant"]) Hooks.on(`delete${name}`, () => deleted.push(name));
      });
      const { id } = await run(gm, "addFoe", { uuid: "Actor.footman000000000" });
      expect((await run(gm, "undo", { id })).ok).toBe(true);
      await table.settled();
      expect(await gm.evaluate(() => deleted)).toEqual(["Combatant", "Token"]);
      expect(await counts()).toEqual([3, 2]);
    });

    await test.step("a token deleted by hand takes its combatant with it", async () => {
      await gm.evaluate(async () => void (await canvas.scene.tokens.find((t) => !t.actorLink).delete()));
      await expect.poll(counts).toEqual([2, 1]);
    });

    await test.step("a new battlefield's tokens are on its own floor, not one of the scene in view", async () => {
      await must(gm, "clearFight", {});
      await gm.evaluate(async () => void (await game.scenes.getName("Battlefield").delete()));
      await must(gm, "addGroup", { group: "guards" });
      await gm.waitForFunction(() => canvas.scene?.name === "Battlefield");
      const { levels, tokens } = await gm.evaluate(() => canvas.scene.toObject());
      expect(tokens.map(({ level }) => level)).toEqual([levels?.[0]._id, levels?.[0]._id]);
      await expect(gm.locator("#stage .background")).toHaveAttribute("src", /scenes\/battlefield\.svg$/);
    });

    await test.step("a new character is one and the same on every scene", async () => {
      const stamina = await gm.evaluate(async () => {
        const actor = await Actor.create({ name: "Ada", type: "character" });
        const token = (await actor.getTokenDocument()).toObject();
        const scenes = await Scene.createDocuments(
          ["Ford", "Inn"].map((name) => ({ name, tokens: [token] })),
        );
        await scenes[0].tokens.getName("Ada").actor.update({ "system.stamina.value": 1 });
        return [actor, scenes[1].tokens.getName("Ada").actor].map(({ system }) => system.stamina.value);
      });
      expect(stamina).toEqual([1, 1]);
    });
  });
}

test("windows live with Foundry's sheets, journals, keys and start-up", async ({ table, context }) => {
  // The partials are still on their way when the sidebar is drawn.
  await context.route("**/partials.json", async (route) => {
    await context.pages().at(-1).locator("#sidebar-tabs button").first().waitFor({ state: "attached" });
    await route.continue();
  });
  const gm = await table.open("gm", { world: "sample" });
  await context.unrouteAll();
  await expect(gm.tracker.getByRole("button", { name: "Battlefield" })).toBeVisible();

  await test.step("Tab and Space on our buttons never reach Foundry's key bindings", async () => {
    await gm.evaluate(() => {
      window.heard = [];
      addEventListener("keydown", ({ code }) => heard.push(code));
    });
    for (const key of ["Tab", "Space", "KeyZ"])
      await gm.tracker.getByRole("button", { name: "Battlefield" }).press(key);
    expect(await gm.evaluate(() => heard)).toEqual(["KeyZ"]);
  });

  await test.step("a note being written outlasts a redraw, and a minimized sheet shows nothing", async () => {
    const sheet = await gm.openSheet(TEODAR);
    await sheet.getByRole("button", { name: "Notes" }).click();
    await sheet.locator("prose-mirror .toggle").click();
    const editor = sheet.locator("prose-mirror [contenteditable]");
    await editor.fill("Half a thought");
    await gm.evaluate(
      async (name) => void (await game.actors.getName(name).update({ "system.gems": 2 })),
      TEODAR,
    );
    await table.settled();
    await expect(editor).toHaveText("Half a thought");
    await expect(sheet.locator("prose-mirror")).toHaveCSS("display", "flex");
    await sheet.evaluate((element) => element.classList.add("minimized"));
    await expect(sheet.locator(".window-content")).toBeHidden();
  });

  await test.step("the log's journal opens, and takes no page of ours by hand", async () => {
    await run(gm, "addEntry", { who: await idOf(gm, TEODAR), amount: 5 });
    await expect(await gm.openSheet("JournalEntry.CurvedSwordUndo0")).toContainText("keeps its own records");
    const made = await gm.evaluate(async () => {
      const pages = [{ name: "Mine", type: "command" }];
      return (await game.journal.get("CurvedSwordUndo0").createEmbeddedDocuments("JournalEntryPage", pages))
        .length;
    });
    expect(made).toBe(0);
    expect(await gm.notices()).toEqual([expect.stringContaining("Only the system")]);
  });

  await test.step("a name on a dialog's button reads as it was typed", async () => {
    const name = "<b>Tom</b> & Jo's";
    await gm.evaluate(
      async (names) => {
        await game.actors.getName(names[0]).update({ name: names[1] });
        await game.actors.getName(names[2]).sheet.close();
      },
      ["Pell Quillon", name, TEODAR],
    );
    const sheet = await gm.openSheet(TEODAR);
    await sheet.getByRole("button", { name: "Skills" }).click();
    await sheet.locator(".cs-mode").click();
    await sheet.locator("[data-action=giveItem]").first().click();
    await expect(gm.dialog.getByRole("button", { name })).toBeVisible();
  });

  await test.step("an observer can turn a sheet's tabs, and roll nothing", async () => {
    const player = await table.open("player1");
    const sheet = await player.openSheet(ORIEL);
    await expect(sheet.getByRole("button", { name: /Forage/ }).first()).toBeDisabled();
    await sheet.locator("button[data-tab=ledger] .cs-icon").click({ force: true });
    await expect(sheet.locator(".tab[data-tab=ledger]")).toBeVisible();

    await test.step("and can pick a face with no right to browse files", async () => {
      const own = await player.openSheet(await player.evaluate(() => game.user.character.uuid));
      await own.locator(".cs-mode").click();
      await own.getByRole("button", { name: "Change the picture" }).click();
      const faces = player.locator(".cs-faces");
      await expect(faces.getByRole("button", { name: "Sea captain" })).toBeVisible();
      await expect(faces.getByRole("button", { name: /from the files/ })).toHaveCount(0);
      await faces.getByRole("button", { name: "Sea captain" }).click();
      await expect(own.locator(".cs-picture img")).toHaveAttribute("src", /pirate-captain/);
    });
  });
});

test("the odds work on a host that serves our scripts from another origin", async ({ table, context }) => {
  const elsewhere = await serveTable();
  const entry = "systems/curved-sword/scripts/curved-sword.js";
  await context.route(`**/${entry}`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: `import "${elsewhere.address}${entry}";` }),
  );
  await context.route(`${elsewhere.address}**`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
  });
  try {
    const gm = await table.open("gm", { world: "sample" });
    await must(gm, "addGroup", { group: "guards", party: true });
    await expect(gm.tracker.locator('cs-odds[aria-busy="false"] strong')).toContainText("%");
  } finally {
    await context.unrouteAll({ behavior: "ignoreErrors" });
    elsewhere.close();
  }
});
