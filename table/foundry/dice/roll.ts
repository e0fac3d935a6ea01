import { asData, asList, type Data } from "../../common/data.ts";
import { h } from "../../common/dom.ts";
import { strictInstances } from "../../common/strict.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { getProperty } from "../core/objects.ts";
import { chosenMode, MODE_KEY } from "../documents/message-modes.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { enterByHand, isManual } from "./fulfillment.ts";
import { Die, TERMS, type RollTerm } from "./terms.ts";

export class Roll {
  terms: RollTerm[];
  _evaluated = false;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    const filled = formula.replace(/@([\w.-]+)/g, (_match, path: string) =>
      String(getProperty(data, path) ?? 0),
    );
    this.terms = filled.trim() ? parseFormula(filled) : [];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? this)(formula, data, options);
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    const terms = asList(data.terms).map((term) =>
      Object.assign(new TERMS[term.class as keyof typeof TERMS](term), {
        _evaluated: Boolean(term.evaluated),
      }),
    );
    return Object.assign(new Class("", {}, asData(data.options)), {
      terms,
      _evaluated: Boolean(data.evaluated),
    });
  }

  static identifyFulfillableTerms(terms: RollTerm[]): Die[] {
    return terms.filter((term) => term instanceof Die).filter(isManual);
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.terms) : undefined;
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    await Promise.resolve();
    if (allowInteractive && !this._evaluated)
      for (const die of Roll.identifyFulfillableTerms(this.terms)) await enterByHand(die);
    return this.#evaluate();
  }

  roll(): Promise<this> {
    return this.evaluate();
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.dice.flatMap((die) => die.values).join(", ");
    return h(
      "div",
      { class: "dice-roll" },
      h("div", { class: "dice-formula" }, isPrivate ? "???" : `${this.formula} (${faces})`),
      h("div", { class: "dice-total" }, isPrivate ? "?" : String(this.total)),
    ).outerHTML;
  }

  async toMessage(message: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const data = { content: String(this.total), ...message, rolls: [this] };
    return getDocumentClass("ChatMessage").create(data, { [MODE_KEY]: options[MODE_KEY] ?? chosenMode() });
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  #evaluate(): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) term.evaluate();
    this._evaluated = true;
    return this;
  }
}

strictInstances(Roll);
