import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { SEATS, type Seat } from "../../../table/common/seats.ts";
import { arrangeDesk } from "./desk.ts";
import { serveTable } from "./site.ts";
import { asTab, type Tab } from "./tab.ts";

export { expect, type Tab };
/** For a test of something that Foundry's versions do differently. */
export const VERSIONS = [13, 14] as const;
/** For a test that takes the same path on both. `BOTH_VERSIONS=1` plays it on the other one too. */
export const usually = (version: 13 | 14) => (process.env.BOTH_VERSIONS ? VERSIONS : [version]);
export const userId = (seat: Seat): string => SEATS[seat]._id;

interface World {
  version: 13 | 14;
  world: "empty" | "sample";
  /** Leaves a new world's welcome card in the chat, and its window on the screen. */
  welcome: boolean;
  /** `bare` is Foundry's screen as it starts. `arranged` has the tracker and a popped-out chat in sight. */
  screen: "arranged" | "bare";
}

/** So that a test's cards are its own. */
async function dismissWelcome(tab: Tab): Promise<void> {
  if (!(await tab.evaluate(() => game.user.isGM && game.settings.settings.has("curved-sword.welcomed"))))
    return;
  await tab.waitForFunction(() => game.settings.get("curved-sword", "welcomed"));
  await tab.evaluate(async () => void (await game.messages.get("CurvedSwordHello")?.delete()));
}

async function closeWelcomeWindow(tab: Tab): Promise<void> {
  if (!(await tab.evaluate(() => game.settings.settings.has("curved-sword.greeted")))) return;
  await tab.waitForFunction(() => game.settings.get("curved-sword", "greeted"));
  await tab.evaluate(() => void foundry.applications.instances.get("curved-sword-welcome")?.close());
}

/** One world, and the tabs open on it. Any error in any tab fails the test. */
export class Table {
  readonly #errors: string[] = [];
  readonly #expected: RegExp[] = [];
  #world: World = { version: 14, world: "empty", welcome: false, screen: "arranged" };

  constructor(
    private readonly context: BrowserContext,
    readonly address: string,
  ) {
    context.on("weberror", (error) => this.#errors.push(error.error().stack ?? error.error().message));
    context.on(
      "console",
      (message) =>
        message.type() === "error" && this.#errors.push(`${message.text()} (${message.location().url})`),
    );
  }

  get errors(): string[] {
    return this.#errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
  }

  /** Lets through the errors that a test provokes on purpose. */
  allowErrors(...patterns: RegExp[]): void {
    this.#expected.push(...patterns);
  }

  /** Opens a tab as a user. Later tabs join the same version and world. */
  async open(user: Seat = "gm", world: Partial<World> = {}): Promise<Tab> {
    this.#world = { ...this.#world, ...world };
    const isArranged = this.#world.screen === "arranged";
    const tab = asTab(await this.context.newPage());
    if (isArranged) await tab.addInitScript(arrangeDesk);
    await tab.goto(`${this.address}?user=${user}&version=${this.#world.version}&world=${this.#world.world}`);
    await tab.locator("#curtain", { hasText: "Laying" }).waitFor({ state: "detached", timeout: 60_000 });
    expect(this.errors, "errors at start-up").toEqual([]);
    if (!this.#world.welcome) await dismissWelcome(tab);
    if (!this.#world.welcome && !isArranged) await closeWelcomeWindow(tab);
    await tab.lag();
    return tab;
  }

  /** Opens a page that is not the table. Its errors, and its frames', count all the same. */
  async blankPage(address: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(address);
    return page;
  }

  /** Waits until every open tab has every write and has finished drawing. */
  async settled(): Promise<void> {
    const sequence = () =>
      Promise.all(this.context.pages().map((page) => page.evaluate(() => practiceTable.settled())));
    for (let before = "", now = "?"; before !== now;) [before, now] = [now, String(await sequence())];
  }
}

function silenceWorkers(): void {
  globalThis.Worker = class extends EventTarget {
    postMessage() {}
  };
}

export const test = base.extend<{ table: Table; odds: boolean }, { site: string }>({
  // Each change to a fight has thousands more simulated. A test that reads the odds must ask for them.
  odds: [false, { option: true }],
  site: [
    async ({ browserName: _browser }, use) => {
      const site = await serveTable();
      await use(site.address);
      site.close();
    },
    { scope: "worker" },
  ],
  table: async ({ context, site, odds }, use) => {
    if (!odds) await context.addInitScript(silenceWorkers);
    const table = new Table(context, site);
    await use(table);
    expect(table.errors, "errors in the page").toEqual([]);
  },
});
