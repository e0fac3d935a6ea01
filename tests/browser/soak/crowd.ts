// Runs in the page that holds the crowd's tabs.
import { range } from "es-toolkit";
import { SEATS, type Seat } from "../../../table/common/seats.ts";
import { Random } from "../../../tools/soak/random.ts";
import { Frames } from "./frames.ts";
import { Timeline } from "./timeline.ts";

const SETTINGS = ["assistance", "rerollForDebt", "flightAndHunt", "usedGoods", "falling", "livingWorld"];
const LOOKING_BACK = ["undo", "reroll", "turnVerdict", "applyBlind"];
const DELAYS = [0, 0, 20, 150, 300, 300, 1200];
const MODES = ["gm", "blind", "blind", "self", ...Array(8).fill("public")];

/** What a user asked for, and what they were told. With no result, their tab closed or the system itself asked. */
export interface Sent {
  at: number;
  user: string;
  name: string;
  args: { id?: string };
  /** Where the game stood on their screen, and where it stood when their command ran. */
  saw?: object;
  ran?: object;
  /** It is a second or third click on the same thing. */
  repeat?: boolean;
  result?: { ok: boolean; id: string; refusal?: { reason: string; detail?: string } };
}

interface Seated {
  tab: Window;
  closing: PromiseWithResolvers<undefined>;
  /** Presses that the system has not yet announced, oldest first. */
  unsent: Partial<Sent>[];
}

/** Two GMs and three players, all acting at once over bad lines. One seed decides all that happens. */
export class Crowd {
  readonly #timeline = new Timeline();
  readonly #random: Random;
  readonly #tabs = new Map<Seat, Seated>();
  /** The names of foes that have been hidden ever since they were made. */
  readonly #lurkers = new Set<string>();
  /** What a GM has written where no player may ever read. */
  readonly #secrets = new Set<string>();
  readonly frames: Frames;
  readonly story = { sent: [] as Sent[], handiwork: [], leaks: [], drops: 0, daysTyped: 0 };

  constructor(
    seed: number,
    private readonly version: number,
    /** The code of `player.ts`. */
    private readonly bot: string,
  ) {
    this.#random = new Random(seed);
    this.frames = new Frames(this.#timeline, new Random(seed + 1));
  }

  /** Lets time pass until the job is done and every tab is at rest. */
  async #play(job: () => Promise<unknown>): Promise<void> {
    const stuck = () => Promise.reject(new Error("Someone waits for an answer that will never come."));
    const [done, running] = [job(), this.#timeline.run()];
    await Promise.race([done, running.then(stuck)]);
    await running;
  }

  #seed = (): number => this.#random.between(0, 2 ** 30);

  async #seat(seat: Seat): Promise<void> {
    const tab = await this.frames.open(`./?user=${seat}&version=${this.version}&world=empty`);
    tab.eval(this.bot);
    const unsent: Partial<Sent>[] = [];
    this.#tabs.set(seat, { tab, closing: Promise.withResolvers(), unsent });
    tab.Hooks.on("curvedSword.preCommand", (name, args) => {
      const pressed = unsent[0]?.name === name ? unsent.shift() : {};
      this.story.sent.push(
        Object.assign(pressed, { at: this.#timeline.now, user: SEATS[seat]._id, name, args }),
      );
      if (name === "rollAftermath" || (name === "setHidden" && !args.hidden)) this.#lurkers.clear();
    });
    // One who acts, or decides whether a side breaks, is revealed by the rules.
    tab.Hooks.on("preCreateChatMessage", ({ system }) => {
      const revealed = (system.events ?? []).filter(({ type }) => type === "fighterRevealed");
      for (const { who } of revealed) this.#lurkers.delete(system.cast[who]?.name);
    });
  }

  #noteLeaks(seat: Seat, text: string): void {
    for (const name of [...this.#lurkers, ...this.#secrets]) {
      const place = seat.startsWith("player") ? text.indexOf(name) : -1;
      if (place >= 0) this.story.leaks.push(`${seat}: ${text.slice(Math.max(0, place - 200), place + 60)}`);
    }
  }

  async #press(seat: Seat, move: { name: string }, repeat = false): Promise<Sent["result"]> {
    const { tab, closing, unsent } = this.#tabs.get(seat);
    const { saw, answer } = tab.player.press(move);
    const pressed: Partial<Sent> = { name: move.name, saw, repeat };
    unsent.push(pressed);
    const { said = "", ...answered } = (await Promise.race([answer, closing.promise])) ?? {};
    Object.assign(pressed, answered);
    this.#noteLeaks(seat, said);
    return pressed.result;
  }

  async #act(seat: Seat): Promise<void> {
    const [seated, random] = [this.#tabs.get(seat), this.#random];
    const { tab, closing } = seated;
    const isOpen = () => this.#tabs.get(seat) === seated;
    if (!tab.game.user.isGM) this.#noteLeaks(seat, tab.document.body.innerHTML);
    if (random.oneIn(12)) tab.player.glance(this.#seed());
    if (random.oneIn(6)) tab.practiceTable.failWrite(random.between(1, 8));
    if (tab.game.user.isGM && random.oneIn(4)) {
      const deed = tab.player.meddle(this.#seed());
      if (deed?.lurker) this.#lurkers.add(deed.lurker);
      if (deed?.secret) this.#secrets.add(deed.secret);
      if (deed) this.story.handiwork.push(deed);
      return Promise.race([this.#timeline.sleep(500), closing.promise]);
    }
    tab.player.setRollMode(random.pick(MODES));
    const move = tab.player.choose(this.#seed());
    // The screen may change between the look and the click.
    await this.#timeline.sleep(random.pick([0, 50, 400]));
    const presses = [];
    for (const click of range(move ? random.pick([1, 1, 1, 1, 1, 1, 2, 3]) : 0)) {
      if (click > 0) await this.#timeline.sleep(random.pick([0, 100, 350]));
      if (isOpen()) presses.push(this.#press(seat, move, click > 0));
    }
    await Promise.all(presses);
  }

  /** Closes tabs a moment after the world has next been written to, which is often in mid-command. */
  async #drop(seats: Seat[]): Promise<void> {
    const [, { tab: witness }] = [...this.#tabs].find(([seat]) => !seats.includes(seat));
    const written = new Promise((resolve) => witness.Hooks.once("createJournalEntryPage", resolve));
    await Promise.race([written, this.#timeline.sleep(5000)]);
    await this.#timeline.sleep(this.#random.pick([0, 0, 20, 150]));
    for (const seat of seats) {
      const { tab, closing } = this.#tabs.get(seat);
      this.#tabs.delete(seat);
      await this.frames.close(tab);
      closing.resolve(undefined);
      this.story.drops++;
    }
  }

  async #takeTurns(seat: Seat, turns: number): Promise<void> {
    const seated = this.#tabs.get(seat);
    const delay = this.#random.pick(DELAYS);
    seated.tab.practiceTable.setDelay(delay, delay / 2);
    for (let turn = 0; turn < turns && this.#tabs.get(seat) === seated; turn++) {
      await this.#act(seat);
      await this.#timeline.sleep(this.#random.between(0, 1500));
    }
  }

  /** Every run has this once, whatever its luck. */
  async #ruleOnBlindRoll(): Promise<void> {
    const { game, player } = this.#tabs.get("player1").tab;
    const who = game.actors.find(({ type, isOwner }) => type === "character" && isOwner).id;
    player.setRollMode("blind");
    const rolled = await this.#press("player1", { name: "useSkill", args: { who, skill: "forage" } });
    const verdict = { id: rolled.id, nth: 0, passed: true };
    const turned = await this.#press("gm", { name: "turnVerdict", args: verdict });
    await this.#press("gm", { name: "applyBlind", args: { id: turned.id } });
  }

  begin(): Promise<void> {
    return this.#play(async () => {
      for (const seat of Object.keys(SEATS)) await this.#seat(seat);
      const { game } = this.#tabs.get("gm").tab;
      for (const key of SETTINGS) await game.settings.set("curved-sword", key, true);
      for (const seat of ["player1", "player2", "player3"])
        await this.#press(seat, { name: "createRandom", args: { count: 1 } });
      await this.#ruleOnBlindRoll();
    });
  }

  /** Everyone acts several times. Those who `drop` out on the way come back while the others go on. */
  round(turns: number, drop: Seat[]): Promise<void> {
    const away = async () => {
      await this.#drop(drop);
      await this.#timeline.sleep(this.#random.between(0, 4000));
      for (const seat of drop) await this.#seat(seat);
      await Promise.all(drop.map((seat) => this.#takeTurns(seat, turns)));
    };
    return this.#play(() =>
      Promise.all([...[...this.#tabs.keys()].map((seat) => this.#takeTurns(seat, turns)), drop[0] && away()]),
    );
  }

  /**
   * On mended lines, everyone acts in turn until so many actions stand. A GM then undoes them all, newest first.
   * Gives the world before and after, and each undo that was refused.
   */
  async thereAndBack(count: number): Promise<string> {
    const { player } = this.#tabs.get("gm").tab;
    const [before, first, refused] = [player.worldAsText(), player.loggedActions().at(-1).order, []];
    const done = () => player.loggedActions().filter(({ order }) => order > first);
    for (const seat of Object.keys(SEATS)) this.#tabs.get(seat).tab.player.setRollMode("public");
    for (let tries = 0; done().length < count; tries++) {
      if (tries === count * 30) throw new Error("The game does not go on.");
      const seat = this.#random.pick(Object.keys(SEATS));
      const move = this.#tabs.get(seat).tab.player.choose(this.#seed());
      if (move && !LOOKING_BACK.includes(move.name)) await this.#play(() => this.#press(seat, move));
    }
    for (const { id, command } of done().toReversed()) {
      await this.#play(async () => {
        const result = await this.#press("gm", { name: "undo", args: { id } });
        if (!result.ok) refused.push({ command, result });
      });
    }
    return JSON.stringify({ before: JSON.parse(before), after: JSON.parse(player.worldAsText()), refused });
  }

  /** Mends the lines, and gives what each tab then holds, a GM's first. */
  async inspect(): Promise<string> {
    const tabs = Object.keys(SEATS).map((seat) => this.#tabs.get(seat).tab);
    const [{ player }, ...others] = tabs;
    for (const { practiceTable } of tabs) {
      practiceTable.setDelay(0);
      practiceTable.failWrite(0);
    }
    // One more command, since a write that failed while another was being taken back waits for the next.
    await this.#play(() => this.#press("gm", { name: "formParty", args: {} }));
    if (this.#random.oneIn(3))
      await this.#play(async () => (this.story.daysTyped += await player.retypeDay()));
    for (const [seat, { tab }] of this.#tabs) this.#noteLeaks(seat, tab.document.body.innerHTML);
    const text = player.worldAsText();
    return JSON.stringify({
      ...this.story,
      campaign: player.readCampaign(),
      world: JSON.parse(text),
      unlike: others.flatMap((tab) => (tab.player.worldAsText() === text ? [] : tab.game.user.name)),
      flaws: tabs.flatMap((tab) => tab.player.flawsOnScreen()),
    });
  }
}
