import { packUuid } from "../../../src/data/compendia.ts";
import { withinClicks } from "../budget.ts";
import { button } from "../support/button.ts";
import { seedDice } from "../support/dice.ts";
import { carried, must } from "../support/party.ts";
import { expect, test, VERSIONS, type Tab } from "../support/table.ts";

/** Each starts at the top of a path, as anyone may, and some buy a weapon besides. */
const PARTY = [
  { name: "Ida", vocation: "crusader" },
  { name: "Jory", vocation: "freelance", weapon: "greatsword" },
  { name: "Kell", vocation: "freelance", weapon: "maul" },
  { name: "Lune", vocation: "freelance", weapon: "broadaxe" },
];

/** Four advances each, made as the rules ask: the debt paid, at a collector. They leave those packs behind. */
async function raiseVeterans(gm: Tab) {
  const made = await gm.evaluate(async (party) => {
    const run = async (name, args = {}) => {
      const result = await game.system.api.run(name, args);
      if (!result.ok) throw new Error(`${name}: ${result.refusal.reason}`);
      return result.events;
    };
    for (const build of party) await run("createCharacter", build);
    await run("splitEntry", { amount: -4000 });
    await run("checkIn");
    const heroes = party.map(({ name }) => game.actors.getName(name));
    for (const hero of heroes) {
      const packs = [];
      for (const slug of ["beggar", "page", "student", "hermit"]) {
        const events = await run("chooseVocation", { who: hero.id, slug });
        packs.push(...events.find(({ type }) => type === "packTaken").items);
      }
      await hero.deleteEmbeddedDocuments("Item", packs);
      const bought = hero.itemTypes.weapon.find(({ system }) => system.kind === "great");
      if (bought) await run("readyWeapon", { who: hero.id, weapon: bought.id });
    }
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    return heroes.map(({ system }) => system.stamina.max);
  }, PARTY);
  expect(made).toEqual([7, 7, 7, 7]);
}

/** Plays by the tracker's own buttons until the round is over, or the fight. Each click is one card. */
async function playRound(gm: Tab) {
  const enemies = button(gm.tracker, "Run enemies");
  const strike = button(gm.tracker, /^(Strike|Charge) |^Autopilot/);
  while (await gm.evaluate(() => game.combat.round === 1 && !game.combat.system.outcome)) {
    const cards = await gm.evaluate(() => game.messages.size);
    await enemies.or(strike).first().click();
    await gm.waitForFunction((count) => game.messages.size === count + 1, cards);
    await gm.settled();
  }
}

async function addGroup(gm: Tab, group: string) {
  await button(gm.tracker, "Add group").click();
  await gm.dialog.getByRole("button", { name: group }).click();
  await expect(button(gm.tracker, "Start fight")).toBeVisible();
}

/** The seed is one with which nobody falls: the serpent eats those who do. */
async function fightOut(gm: Tab, seed: number) {
  await seedDice(gm, 1);
  await button(gm.tracker, "Start fight").click();
  await gm.waitForFunction(() => game.combat.round === 1);
  await gm.settled();
  await playRound(gm);
  await seedDice(gm, seed);
  await must(gm, "runEnemies", { party: true });
}

const linesOf = (gm: Tab, reason: string): Promise<number[][]> =>
  gm.evaluate(
    ([party, reason]) =>
      party.map(({ name }) =>
        Object.values(game.actors.getName(name).system.ledger)
          .filter((line) => line.reason === reason)
          .sort((a, b) => a.order - b.order)
          .map(({ amount }) => amount),
      ),
    [PARTY, reason],
  );

for (const version of VERSIONS) {
  test(
    `a mounted Crusader and three companions take a vampire's lair, then a serpent's, on v${version}`,
    { tag: "@budget" },
    async ({ table }) => {
      const gm = await table.open("gm", { version });
      await raiseVeterans(gm);
      await gm.sidebar("combat");
      const aftermath = gm.locator("#curved-sword-aftermath");
      const settle = (...faces: number[]) =>
        withinClicks(gm, "the aftermath, with its default choices", 2, async () => {
          await gm.scriptDice(...faces);
          await gm.tracker.getByRole("button", { name: "Aftermath" }).click();
          await expect(aftermath).toContainText("Victory");
          await button(aftermath, "Apply").click();
          await expect(aftermath).toBeHidden();
          await table.settled();
          expect(await gm.evaluate(() => practiceTable.unusedDice)).toEqual([]);
        });
      const gems = () =>
        gm.evaluate(() => game.actors.reduce((sum, { system }) => sum + (system.gems ?? 0), 0));

      // Three thralls; and since nobody ransoms the Unliving, a bandit who has thrown in with them.
      await gm.scriptDice(1, 1, 1, ...Array(40).fill(1));
      await addGroup(gm, "Vampire's lair");
      await must(gm, "addFoe", { uuid: packUuid("foes", "footman") });
      await fightOut(gm, 1);
      const { charged, fates } = await gm.evaluate(() => ({
        charged: game.messages.some(({ system }) => system.events.some(({ type }) => type === "charged")),
        // Everyone downed lives on a 4, and no foe still standing gets away on a 2.
        fates: game.combat.combatants.contents
          .sort((a, b) => b.system.side.localeCompare(a.system.side) || a.system.order - b.system.order)
          .flatMap(({ actor }) => (actor.system.stamina.value === 0 ? 4 : actor.type === "enemy" ? 2 : [])),
      }));
      expect(charged).toBe(true);
      // Tier IV: 44 coins, and on a 3 a gem.
      await settle(...fates, 4, 4, 3);
      expect(await linesOf(gm, "treasure")).toEqual([[-11], [-11], [-11], [-11]]);
      expect(await gems()).toBe(1);

      await must(gm, "rest");
      await addGroup(gm, "Serpent's lair");
      await fightOut(gm, 70);
      // Tier VI: 1,234 coins and 3 gems. The odd two coins go to those deepest in debt, who bought weapons.
      await settle(1, 2, 3, 4, 1, 1, 1);
      const shares = (await linesOf(gm, "treasure")).map(([, share]) => share);
      expect([shares[0], shares.toSorted()]).toEqual([-308, [-308, -308, -309, -309]]);
      expect(await gems()).toBe(4);
      const packs = (await Promise.all(PARTY.map(({ name }) => carried(gm, name)))).flat();
      expect(packs.filter((name) => /serpent|thrall|vampire|footman/i.test(name)).sort()).toEqual([
        "Footman",
        "Serpent Blood",
      ]);
    },
  );
}
