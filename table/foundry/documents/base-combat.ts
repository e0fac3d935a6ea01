import { EmbeddedCollectionField, ForeignDocumentField } from "../data/document-fields.ts";
import type { Metadata } from "./base-document.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { DocumentCollection } from "./embedded-collection.ts";
import type { Scene } from "./scene.ts";
import { identity, integer, stats, toggle, typed, type Schema } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

/** What a combat stores, and who is in it. `Combat` adds the taking of turns. */
export class BaseCombat extends Document {
  static override metadata: Metadata = { name: "Combat", preparesChildren: true };
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: toggle(),
      round: integer(0, { min: 0 }),
      turn: integer(null, { min: 0 }),
      sort: integer(0),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }
}
