import { expect } from "@playwright/test";
import { afterCommands, type Tab } from "./tab.ts";

/** Two of the sample party: Player 1 owns the first, and Player 2 the second. */
export const [TEODAR, ORIEL] = ["Teodar Vask", "Oriel Fenmarrow"];

/** A name that must show exactly as typed, everywhere. */
export const MARKUP = `Ogre's "Big" <img src=x onerror=alert(1)> & Co`;

export const idOf = (tab: Tab, name: string): Promise<string> =>
  tab.evaluate((n) => game.actors.getName(n).id, name);

/** Runs a command as a macro would. */
export const run = (tab: Tab, name: string, args: object = {}, options: object = {}) =>
  tab.evaluate((call) => game.system.api.run(...call), [name, args, options]);

/** Runs a command that must succeed. */
export async function must(tab: Tab, name: string, args: object = {}) {
  const result = await run(tab, name, args);
  expect(result, name).toMatchObject({ ok: true });
  return result;
}

/** The names of what an actor carries, in Slot order. */
export const carried = async (tab: Tab, name: string): Promise<string[]> =>
  (await afterCommands(tab)).evaluate(
    (n) =>
      game.actors
        .getName(n)
        .items.filter(({ type }) => type !== "vocation")
        .sort((a, b) => a.sort - b.sort)
        .map((item) => item.name),
    name,
  );

export const debtOf = async (tab: Tab, name: string): Promise<number> =>
  (await afterCommands(tab)).evaluate(
    (n) => Object.values(game.actors.getName(n).system.ledger).reduce((sum, { amount }) => sum + amount, 0),
    name,
  );

/** Every document of the world as stored, less the time stamps. */
export const worldOf = async (tab: Tab) =>
  (await afterCommands(tab)).evaluate(async () => {
    // The clock follows a day a little later.
    const lags = () =>
      game.settings.get("curved-sword", "clock").day !==
      (game.journal.get("CurvedSwordDays0")?.pages.getName("today")?.system.contents.day ?? 1);
    while (game.users.activeGM && lags()) await new Promise((resolve) => setTimeout(resolve, 20));
    const names = ["actors", "items", "scenes", "combats", "journal", "messages", "macros", "folders"];
    const sorted = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
    const text = JSON.stringify(
      Object.fromEntries(names.map((name) => [name, game[name].map((document) => document.toObject())])),
      (key, value) => (key === "_stats" ? undefined : value?.[0]?._id ? sorted(value) : value),
    );
    return { ...JSON.parse(text), time: game.time.worldTime };
  });
