import type { Data } from "../../common/data.ts";
import { client, game } from "../core/game.ts";
import { ArrayField } from "../data/list-fields.ts";
import { ObjectField } from "../data/mapping-fields.ts";
import { ColorField, DocumentIdField, FilePathField } from "../data/value-fields.ts";
import type { Metadata } from "./base-document.ts";
import { drawCanvas } from "./canvas.ts";
import { Document } from "./document.ts";
import { texture } from "./prototype-token.ts";
import { group, identity, integer, name, number, text, toggle, type Schema } from "./schema.ts";

const placed = (): Schema => ({
  ...identity(),
  x: integer(0),
  y: integer(0),
  elevation: number(0),
  sort: integer(0),
});
const turnable = (): Schema => ({ ...placed(), rotation: number(0), hidden: toggle(), locked: toggle() });

export class Level extends Document {
  static override metadata: Metadata = { name: "Level" };

  static override defineSchema(): Schema {
    const background = group({ src: new FilePathField(), color: new ColorField({ initial: "#999999" }) });
    return { ...identity(), name: name(), background, sort: integer(0) };
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("background" in changed && this.parent === client.viewed) void drawCanvas(client.viewed);
  }
}

/** `x` and `y` are its top left on v13. On v14 they are where its texture's anchor lies, by default the center. */
export class TileDocument extends Document {
  static override metadata: Metadata = { name: "Tile" };

  static override defineSchema(): Schema {
    return { ...turnable(), texture: texture(), width: number(0), height: number(0), alpha: number(1) };
  }
}

export class DrawingDocument extends Document {
  static override metadata: Metadata = { name: "Drawing" };

  static override defineSchema(): Schema {
    return {
      ...turnable(),
      shape: group({
        type: text("r"),
        width: number(null),
        height: number(null),
        points: new ArrayField(number(0)),
      }),
      fillType: integer(0),
      fillColor: new ColorField(),
      fillAlpha: number(0.5),
      strokeWidth: integer(8),
      strokeColor: new ColorField(),
      strokeAlpha: number(1),
      text: text(),
      fontSize: integer(48),
      textColor: new ColorField(),
    };
  }

  override validate(): boolean {
    const { fillType, strokeWidth, text }: Data = this._source;
    if (!fillType && !strokeWidth && !text)
      throw new Error("Drawings must have visible text, a visible fill, or a visible line.");
    return super.validate();
  }
}

export class WallDocument extends Document {
  static override metadata: Metadata = { name: "Wall" };

  static override defineSchema(): Schema {
    return { ...identity(), c: new ArrayField(integer(0)) };
  }
}

export class RegionDocument extends Document {
  static override metadata: Metadata = { name: "Region" };

  static override defineSchema(): Schema {
    return { ...identity(), name: name(), shapes: new ArrayField(new ObjectField()) };
  }
}

export class NoteDocument extends Document {
  static override metadata: Metadata = { name: "Note" };
  declare x: number;
  declare y: number;
  declare entryId: string | null;
  declare pageId: string | null;
  declare text: string;
  declare iconSize: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return {
      ...placed(),
      entryId: new DocumentIdField(),
      pageId: new DocumentIdField(),
      texture: texture("icons/svg/book.svg"),
      iconSize: integer(40, { min: 32 }),
      text: text(),
      fontSize: integer(32, { min: 8, max: 128 }),
      textAnchor: integer(1),
      textColor: new ColorField(),
      global: toggle(),
    };
  }

  get entry(): Document | undefined {
    return game.journal.get(this.entryId);
  }

  get page(): Document | undefined {
    return this.entry?.getEmbeddedDocument("JournalEntryPage", this.pageId ?? "");
  }

  get label(): string {
    return this.text || ((this.page ?? this.entry)?.name ?? "");
  }
}
