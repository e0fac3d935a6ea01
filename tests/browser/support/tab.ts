import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { breachesIn } from "../looks/axe.ts";

type Theme = "light" | "dark";

/** Milliseconds of delay, and as many again of jitter, on every tab's line. It shows up tests that race. */
const LAG = Number(process.env.TABLE_LAG ?? 0);

/** On v13 a command's card and changes land one by one. A command left unfinished is not waited for. */
export async function afterCommands<Open extends Page>(tab: Open): Promise<Open> {
  await tab.evaluate(async () => {
    const underway = () =>
      [
        ...game.journal.contents.flatMap(({ pages }) => pages.map(({ system }) => system)),
        ...game.users.contents.flatMap(({ flags }) => Object.values(flags["curved-sword"]?.log ?? {})),
      ].some((entry) => entry?.status === "pending");
    for (let polls = 0; polls < 100 && underway(); polls++)
      await new Promise((resolve) => setTimeout(resolve, 20));
  });
  return tab;
}

/** What tests often do in a tab, beyond what a Playwright page can. */
function conveniences(page: Page) {
  const chat = page.locator("#chat");
  const cards = chat.locator(".chat-message");
  const lag = async () => {
    if (LAG > 0) await page.evaluate((ms) => practiceTable.setDelay(ms, ms), LAG);
  };
  const ready = async () => {
    await page.locator("#curtain").waitFor({ state: "detached", timeout: 60_000 });
    await lag();
  };
  const sidebar = async (name: string): Promise<Locator> => {
    await page.evaluate((tab) => {
      if (tab === "chat" && ui.chat.popout?.rendered) return;
      ui.sidebar.changeTab(tab, "primary");
      ui.sidebar.expand();
    }, name);
    return page.locator(`#${name}`);
  };
  return {
    chat,
    cards,
    lastCard: cards.last(),
    tracker: page.locator("#combat"),
    notifications: page.locator("#notifications .notification"),
    dialog: page.locator("dialog.application").last(),
    token: (name: string): Locator => page.locator("#stage").getByRole("button", { name, exact: true }),
    lag,
    ready,
    sidebar,

    /** Reloads, and waits until the game is ready again. */
    async restart(): Promise<void> {
      // A command cut off by the reload would be taken back.
      await afterCommands(page);
      await page.reload();
      await ready();
    },

    /** Closes the tab between commands. To drop it in the middle of one, use `close`. */
    async leave(): Promise<void> {
      await afterCommands(page);
      await page.close();
    },

    /** Opens the sheet of a document given by UUID, or of a world actor or item given by name. */
    async openSheet(uuidOrName: string): Promise<Locator> {
      const id = await page.evaluate(async (key) => {
        const found = game.actors.getName(key) ?? game.items.getName(key) ?? (await fromUuid(key));
        if (!found) throw new Error(`There is no document "${key}".`);
        return (await found.sheet.render({ force: true })).id;
      }, uuidOrName);
      return page.locator(`[id="${id}"]`);
    },

    /** Opens a compendium's window by the pack's name, such as `foes`. */
    async openPack(name: string): Promise<Locator> {
      await page.evaluate(
        async (pack) => void (await game.packs.get(`${game.system.id}.${pack}`).render(true)),
        name,
      );
      return page.locator(`#compendium-${name}`);
    },

    /** Drags with the real mouse onto an element, or onto a point of the scene in view. */
    async drag(from: Locator, to: Locator | { x: number; y: number }): Promise<void> {
      if (!("x" in to)) return from.dragTo(to, { steps: 2 });
      const targetPosition = await page.locator("#stage").evaluate((stage, { x, y }) => {
        const { sceneX, sceneY, sceneWidth } = canvas.scene.dimensions;
        const scale = stage.getBoundingClientRect().width / sceneWidth;
        return { x: (x - sceneX) * scale, y: (y - sceneY) * scale };
      }, to);
      await from.dragTo(page.locator("#stage"), { targetPosition, steps: 2 });
    },

    async say(text: string): Promise<void> {
      await chat.getByLabel("Chat message").fill(text);
      await chat.getByLabel("Chat message").press("Enter");
    },

    /** The text of the file that Export Chat Log saves. It opens the chat. */
    async exportChat(): Promise<string> {
      const saving = page.waitForEvent("download");
      await (await sidebar("chat")).getByRole("button", { name: "Export Chat Log" }).click();
      return readFile(await (await saving).path(), "utf8");
    },

    setRollMode: (mode: "public" | "gm" | "blind" | "self"): Promise<void> =>
      page.evaluate(async (name) => {
        const isV14 = game.release.generation >= 14;
        await game.settings.set("core", isV14 ? "messageMode" : "rollMode", isV14 ? name : `${name}roll`);
      }, mode),

    setTheme: (windows: Theme, sidebar: Theme = windows): Promise<void> =>
      page.evaluate(
        async (themes) => {
          await game.settings.set("table", "windowTheme", themes.windows);
          await game.settings.set("table", "interfaceTheme", themes.sidebar);
        },
        { windows, sidebar },
      ),

    /** Dice are rolled in the tab that runs the command, which is often the GM's. */
    scriptDice: (...faces: number[]): Promise<void> =>
      page.evaluate((list) => practiceTable.scriptDice(list), faces),

    /** The text of every notification since the tab opened, whether or not it still shows. */
    notices: (): Promise<string[]> => page.evaluate(() => practiceTable.notices.map(({ text }) => text)),

    settled: (): Promise<number> => page.evaluate(() => practiceTable.settled()),

    axe: (within: Locator | string = "body"): Promise<string[]> =>
      breachesIn(typeof within === "string" ? page.locator(within) : within),
  };
}

export type Tab = Page & ReturnType<typeof conveniences>;

export const asTab = (page: Page): Tab => Object.assign(page, conveniences(page));
