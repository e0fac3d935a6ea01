import type { Locator } from "@playwright/test";
import { packUuid } from "../../../src/data/compendia.ts";
import { must } from "../support/party.ts";
import type { Tab } from "../support/table.ts";

export const [BRANNOCH, PELL] = ["Brannoch Tarn", "Pell Quillon"];

/** The middle of each field on the battlefield, which is six fields of 300 pixels. */
export const AT = { far: 150, middle: 450, short: 750, theirShort: 1050, theirMiddle: 1350, theirFar: 1650 };

export const row = (tab: Tab, name: string): Locator =>
  tab.tracker
    .locator(".combatant")
    .filter({ has: tab.locator(".cs-fighter-name").getByText(name, { exact: true }) });

export const rowNames = (tab: Tab): Locator => tab.tracker.locator(".combatant .cs-fighter-name");

export const marker = (tab: Tab): Locator => tab.tracker.locator(".combatant.active .cs-fighter-name");

export const step = (within: Locator, side: string, field: string): Locator =>
  within.locator(`.cs-step[data-side="${side}"][data-field="${field}"]`);

/** What the documents say of a combatant. */
export const fighter = (tab: Tab, name: string) =>
  tab.evaluate((wanted) => {
    const { actor, token, system, id } = game.combat.combatants.find(
      (one) => (one.token?.name ?? one.name) === wanted,
    );
    const items = actor.items.filter(({ type }) => type !== "vocation").map((item) => item.name);
    const column = token && Math.floor((token.x + 50) / 300);
    return {
      ...system.toObject(),
      id,
      who: actor.ref,
      stamina: actor.system.stamina.value,
      items,
      column,
      statuses: [...actor.statuses],
    };
  }, name);

/** Makes an enemy in the sidebar that carries just these stock items, and brings one of it into the fight. */
export async function addFoe(gm: Tab, name: string, field: string, slugs: string[], more: object = {}) {
  const uuid = await gm.evaluate(
    async ([name, uuids]) => {
      const items = await Promise.all(uuids.map(async (one) => (await fromUuid(one)).toObject()));
      return (await Actor.create({ name, type: "enemy", items })).uuid;
    },
    [name, slugs.map((slug) => packUuid("equipment", slug))],
  );
  await must(gm, "addFoe", { uuid, field, ...more });
  return (await fighter(gm, name)).who;
}

export async function enter(gm: Tab, name: string, field: string): Promise<string> {
  const who = await gm.evaluate((wanted) => game.actors.getName(wanted).id, name);
  await must(gm, "joinFight", { who, field });
  return who;
}

export const give = (gm: Tab, who: string, slug: string) =>
  must(gm, "takeItem", { who, uuid: packUuid("equipment", slug) });

export const misses = (gm: Tab): Promise<void> => gm.scriptDice(...Array(40).fill(1));

/** Sets Stamina by hand, for one after another. */
export const setStamina = (gm: Tab, value: number, ...names: string[]) =>
  gm.evaluate(
    async ([value, names]) => {
      for (const name of names)
        await game.combat.combatants.getName(name).actor.update({ "system.stamina.value": value });
    },
    [value, names],
  );
