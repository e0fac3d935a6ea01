import { remove } from "es-toolkit";
import type { OwnRoll } from "../../rules/replay/own-dice.ts";

export interface Thrown {
  faces: number[];
  byHand: boolean;
}

/** One roll of one request. */
export interface Asking extends OwnRoll {
  request: string;
  count: number;
}

/** Dice that have been thrown, and wait for a roll to use them. */
export interface Spare extends Thrown {
  asking: Asking;
}

interface Throw {
  asking: Asking;
  thrown: Promise<Thrown>;
  /** The same, once the dice have fallen. */
  fell?: Thrown;
  /** Its request has ended without using it. */
  spare: boolean;
}

/**
 * The dice that one person has thrown and no command has used yet. Those of a refused command are used for the
 * character's next roll of that kind, so that nobody can roll until it suits them.
 */
export class Cup {
  readonly #throws: Throw[] = [];

  /** `keep` is told the spare dice whenever they may have changed, so that they can outlast a reload. */
  constructor(
    private readonly roll: (asking: Asking) => Promise<Thrown>,
    private readonly keep: (spares: Spare[]) => void,
  ) {}

  restore(spares: readonly Spare[]): void {
    for (const { asking, ...fell } of spares)
      this.#throws.push({ asking, thrown: Promise.resolve(fell), fell, spare: true });
  }

  take(asking: Asking): Promise<Thrown> {
    const { request, roll, who, kind } = asking;
    const [earlier] = [
      // Another tab has taken the request over.
      ...this.#throws.filter((one) => one.asking.request === request && one.asking.roll === roll),
      ...this.#throws.filter((one) => one.spare && one.asking.who === who && one.asking.kind === kind),
    ];
    remove(this.#throws, (one) => one === earlier);
    const thrown = earlier ? this.#toppedUp(earlier.thrown, asking) : this.roll(asking);
    const next: Throw = { asking, thrown, spare: false };
    this.#throws.push(next);
    return thrown.then((fell) => {
      next.fell = fell;
      this.#keepSpares();
      return fell;
    });
  }

  /** A request has ended, and has used the rolls with these names. */
  settle(request: string, used: readonly string[]): void {
    remove(this.#throws, ({ asking }) => asking.request === request && used.includes(asking.roll));
    for (const one of this.#throws) one.spare ||= one.asking.request === request;
    this.#keepSpares();
  }

  #keepSpares(): void {
    this.keep(this.#throws.flatMap(({ asking, fell, spare }) => (spare && fell ? { asking, ...fell } : [])));
  }

  async #toppedUp(earlier: Promise<Thrown>, asking: Asking): Promise<Thrown> {
    const { faces, byHand } = await earlier;
    if (faces.length >= asking.count) return { faces: faces.slice(0, asking.count), byHand };
    const more = await this.roll({ ...asking, count: asking.count - faces.length });
    return { faces: [...faces, ...more.faces], byHand: byHand || more.byHand };
  }
}
