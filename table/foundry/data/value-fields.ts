import { clamp } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { DataField } from "./field.ts";
import { sanitize } from "./sanitize.ts";

export class BooleanField extends DataField {
  protected static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  constructor(options: Data = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override _cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const step = this.integer ? 1 : this.step;
    const number = step ? Math.round(Number(value) / step) * step : Number(value);
    return clamp(number, this.min ?? -Infinity, this.max ?? Infinity);
  }

  protected override _validateType(value: number): void {
    this._demand(Number.isFinite(value), "must be a finite number");
    this._demand(!this.positive || value > 0, "must be a positive number");
    this._demandChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  protected static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true };
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: string): void {
    if (value === "") return this._demand(this.blank, "may not be a blank string");
    this._demandChoice(value);
    this._validateText(value);
  }

  protected _validateText(_value: string): void {}
}

export class HTMLField extends StringField {
  protected static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _cast(value: unknown): string {
    return sanitize(String(value).trim());
  }
}

/** Text that is either there or null. */
class ReferenceField extends StringField {
  protected static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" ? (value as Data)._id : value);
  }

  protected override _validateText(value: string): void {
    this._demand(/^[a-zA-Z0-9]{16}$/.test(value), "must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends ReferenceField {
  declare type?: string;

  protected override _validateText(value: string): void {
    const name = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:[A-Z]\w+\.\w{16}\.)*([A-Z]\w+)\.\w{16}$/.exec(
      value,
    )?.[1];
    this._demand(name !== undefined, "must be a valid UUID");
    this._demand(!this.type || name === this.type, `must be the UUID of a ${this.type}`);
  }
}

export class FilePathField extends ReferenceField {
  declare base64?: boolean;

  protected override _validateText(value: string): void {
    if (value.startsWith("data:image/")) return this._demand(this.base64 === true, "may not be base64 data");
    this._demand(
      /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value),
      "does not have a valid file extension",
    );
  }
}

export class ColorField extends ReferenceField {
  protected override _validateText(value: string): void {
    this._demand(/^#[0-9a-f]{6}$/i.test(value), "must be a valid hexadecimal color string");
  }
}
