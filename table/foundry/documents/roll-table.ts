import { escape } from "es-toolkit";
import type { Data } from "../../common/data.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import { ArrayField } from "../data/list-fields.ts";
import { DocumentUUIDField, HTMLField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Metadata } from "./base-document.ts";
import { Document } from "./document.ts";
import type { DocumentCollection } from "./embedded-collection.ts";
import { identity, image, integer, listed, text, toggle, type Schema } from "./schema.ts";

export class TableResult extends Document {
  static override metadata: Metadata = { name: "TableResult" };
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];

  static override defineSchema(): Schema {
    return {
      ...identity(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: integer(1, { positive: true }),
      range: new ArrayField(integer(1), {
        min: 2,
        max: 2,
        validate: ([low, high]: [number, number]) => low <= high,
      }),
      drawn: toggle(),
    };
  }
}

export function describeResult({ name, documentUuid, description }: TableResult): string {
  const title = documentUuid ? `@UUID[${documentUuid}]{${escape(name)}}` : escape(name);
  return `<strong>${title}</strong> ${description}`;
}

export class RollTable extends Document {
  static override metadata: Metadata = { name: "RollTable" };
  declare formula: string;
  declare description: string;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: toggle(true),
      displayRoll: toggle(true),
    };
  }

  /** A blank formula is inferred, while the ranges stay as they were. */
  override prepareDerivedData(): void {
    this.formula ||= `1d${this.results.size}`;
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }

  async roll({ roll = new Roll(this.formula) } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    await roll.evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? 0) };
  }

  async draw({ displayChat = true, ...options }: Data = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const { roll, results } = await this.roll(options);
    if (!this._source.replacement) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    const content = `${await roll.render()}${results.map((result) => `<div>${describeResult(result)}</div>`).join("")}`;
    if (displayChat) await roll.toMessage({ flavor: escape(this.name), content }, options);
    return { roll, results };
  }
}
