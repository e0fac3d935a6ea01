import { isEqual } from "es-toolkit";
import { deepClone, type Data } from "../../common/data.ts";
import type { DataModel } from "./model.ts";

export class ValidationError extends Error {}

export const UNCHANGED = Symbol("unchanged");

export type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data);

export interface Change {
  /** The stored object that holds the field. */
  owner: Data;
  /** Whether to leave out values that are already stored. */
  diff: boolean;
}

/** The life of a value is: clean, validate, initialise. `owner` is the stored object that holds it. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices?: Choices;
  name = "";
  parent: DataField | undefined;

  constructor(readonly options: Data = {}) {
    const { validate, ...settings } = options;
    Object.assign(this, (this.constructor as typeof DataField)._defaults, settings);
  }

  protected static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(owner: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(owner);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** Objects are cleaned in place. */
  clean(given: unknown, owner: Data = {}): unknown {
    const value = given === undefined ? this.getInitialValue(owner) : given;
    return value === undefined || value === null ? value : this._cast(value, owner);
  }

  assertValid(value: unknown, owner: Data): void {
    if (value === undefined) return this._demand(!this.required, "may not be undefined");
    if (value === null) return this._demand(this.nullable, "may not be null");
    this._validateType(value, owner);
    const { validate } = this.options;
    if (typeof validate === "function") this._demand(validate(value, {}) !== false, "is not a valid value");
  }

  checked(given: unknown, owner: Data): unknown {
    const value = this.clean(given, owner);
    this.assertValid(value, owner);
    return value;
  }

  /** What must be written to turn `current` into `given`. Only the changed part is cleaned and validated. */
  difference(given: unknown, current: unknown, { owner, diff }: Change): unknown {
    const value = this.checked(given, owner);
    return diff && isEqual(value, current) ? UNCHANGED : value;
  }

  initialize(value: unknown, _model: DataModel | undefined): unknown {
    return value;
  }

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown, _owner: Data): unknown {
    return value;
  }

  protected _validateType(_value: unknown, _owner: Data): void {}

  protected _demand(condition: boolean, problem: string): void {
    if (!condition) throw new ValidationError(`${this.fieldPath}: ${problem}`);
  }

  protected _demandChoice(value: unknown): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return;
    const allowed = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
    this._demand(allowed, `${String(value)} is not a valid choice`);
  }
}
