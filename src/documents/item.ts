import { systemPath } from "../platform/system.ts";
import { nameFits } from "./name-limit.ts";

export class SwordItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork({ type }: Item.CreateData) {
    return { img: systemPath(`assets/types/${type}.svg`) };
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    return nameFits(data.name) && super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    return nameFits(changed.name) && super._preUpdate(changed, options, user);
  }
}
