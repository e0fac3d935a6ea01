import { isData, type Data } from "../../common/data.ts";
import { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;

  constructor(
    readonly element: DataField,
    options: Data = {},
  ) {
    super({ required: true, ...options });
    element.parent = this;
  }

  override initialize(value: unknown, model: DataModel | undefined): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form gives a list as an object with numbered keys, and that too replaces the whole list. */
  protected override _cast(value: unknown, owner: Data): unknown[] {
    const entries = isData(value)
      ? Object.assign([], value)
      : value instanceof Set || Array.isArray(value)
        ? value
        : [value];
    return Array.from(entries, (entry) => this.element.clean(entry, owner));
  }

  protected override _validateType(value: unknown[], owner: Data): void {
    this._demand(value.length >= (this.min ?? 0), `cannot have fewer than ${this.min} elements`);
    this._demand(value.length <= (this.max ?? Infinity), `cannot have more than ${this.max} elements`);
    for (const entry of value) this.element.assertValid(entry, owner);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel | undefined): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
