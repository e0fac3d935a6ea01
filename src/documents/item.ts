import { systemPath } from "../platform/system.ts";
import { STOCK } from "../rules/items/stock.ts";
import { nameFits } from "./name-limit.ts";

export class SwordItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork({ type }: Item.CreateData) {
    return { img: systemPath(`assets/types/${type}.svg`) };
  }

  /** A GM's new item has no slug until it is given one, so its id stands in. */
  get slug(): string {
    return (this.system as { slug?: string }).slug || this.ownSlug;
  }

  get ownSlug(): string {
    return `own-${this.id}`;
  }

  get isInSidebar(): boolean {
    return !this.parent && !this.pack;
  }

  /** A sidebar item is a draft for as long as Foundry hides it from any player by default. */
  get isInPlay(): boolean {
    return (this.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    // A copy is another item, and a draft, whatever the first one was.
    if (
      this.isInSidebar &&
      (this._stats.duplicateSource || game.items.some(({ slug }) => slug === this.slug))
    ) {
      const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
      (this as Item.Implementation).updateSource({ system: { slug: "" }, ownership });
    }
    return nameFits(data.name) && super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    // Whoever imports the Handaxe and calls it a Francisca means to have both.
    const renamed = changed.name !== undefined && changed.name !== this.name;
    if (
      renamed &&
      this.isInSidebar &&
      STOCK.has(this.slug) &&
      !foundry.utils.hasProperty(changed, "system.slug")
    )
      foundry.utils.setProperty(changed, "system.slug", "");
    return nameFits(changed.name) && super._preUpdate(changed, options, user);
  }
}
