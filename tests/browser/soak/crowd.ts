import { delay } from "es-toolkit";
import { Chance } from "../../../tools/soak/chance.ts";
import { userId, type Tab, type Table } from "../support/table.ts";
import { inject } from "./probe.ts";

export const SEATS = ["gm", "gm2", "player1", "player2", "player3"] as const;
type Seat = (typeof SEATS)[number];

/** What a user asked for, and what they were told. No result means that their tab closed first. */
export interface Sent {
  user: string;
  name: string;
  args: { id?: string };
  result?: { ok: boolean; id: string; refusal?: { reason: string; detail?: string } };
}

/** Two GMs and three players, all acting at once over bad lines. */
export class Crowd {
  readonly tabs = new Map<Seat, Tab>();
  readonly sent: Sent[] = [];
  readonly mishaps = { drops: 0, failedWrites: 0 };
  readonly #chance: Chance;

  constructor(
    private readonly table: Table,
    seed: number,
  ) {
    this.#chance = new Chance(seed);
  }

  get done(): number {
    return this.sent.filter(({ result }) => result?.ok).length;
  }

  async seat(seat: Seat, world = {}): Promise<Tab> {
    const tab = await this.table.open(seat, { ...world, welcome: true });
    // Windows and cards are still made. Painting five screens would be most of the cost.
    await tab.addStyleTag({ content: "body { content-visibility: hidden }" });
    await inject(tab, "player");
    tab.on(
      "console",
      (message) => (this.mishaps.failedWrites += Number(message.text().includes("A write failed"))),
    );
    this.tabs.set(seat, tab);
    return tab;
  }

  async act(seat: Seat): Promise<void> {
    const tab = this.tabs.get(seat);
    const unlessClosed = (error: Error) =>
      /has been closed/.test(error.message) ? undefined : Promise.reject(error);
    const move = await tab
      .evaluate((seed) => player.choose(seed), this.#chance.between(0, 2 ** 31))
      .catch(unlessClosed);
    if (!move) return;
    const sent: Sent = { user: userId(seat), ...move };
    this.sent.push(sent);
    sent.result = await tab
      .evaluate(({ name, args }) => game.system.api.run(name, args), move)
      .catch(unlessClosed);
  }

  /** Closes tabs a moment after the world has next been written to, which is often in mid-command. */
  async #drop(seats: Seat[]): Promise<void> {
    const [witness] = [...this.tabs].filter(([seat]) => !seats.includes(seat)).map(([, tab]) => tab);
    await witness.evaluate(
      () =>
        new Promise((resolve) => {
          Hooks.once("createJournalEntryPage", () => resolve(null));
          setTimeout(resolve, 1000);
        }),
    );
    await delay(this.#chance.between(0, 40));
    await Promise.all(seats.map((seat) => this.tabs.get(seat).close()));
    this.mishaps.drops += seats.length;
  }

  /** Everyone acts several times. Those who `drop` out on the way come back while the others go on. */
  async round(turns: number, drop: Seat[] = []): Promise<void> {
    const chance = this.#chance;
    const play = async (seat: Seat, tab: Tab) => {
      await tab.evaluate((ms) => practiceTable.setDelay(ms, 3 * ms), chance.pick([0, 0, 5, 20]));
      for (let turn = 0; turn < turns && !tab.isClosed(); turn++) {
        const fails =
          chance.oneIn(4) && tab.evaluate((nth) => practiceTable.failWrite(nth), chance.between(1, 8));
        await Promise.allSettled([fails]);
        await this.act(seat);
      }
    };
    const away = async () => {
      await this.#drop(drop);
      await Promise.all(drop.map(async (seat) => play(seat, await this.seat(seat))));
    };
    await Promise.all([...[...this.tabs].map((seated) => play(...seated)), drop.length > 0 && away()]);
  }

  async calm(): Promise<void> {
    for (const tab of this.tabs.values())
      await tab.evaluate(() => (practiceTable.setDelay(0), practiceTable.failWrite(0)));
    await this.table.settled();
  }
}
