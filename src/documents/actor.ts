import { defaultToken } from "../data/default-token.ts";
import { systemPath } from "../platform/system.ts";
import type { Id } from "../rules/core/actor.ts";
import { allowedImport } from "./importing.ts";
import { nameFits } from "./name-limit.ts";
import { rollDataOf } from "./roll-data.ts";

export class SwordActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** What the rules last read of it. A long campaign has hundreds of actors, and a command changes few. */
  declare lastRead: object | undefined;

  static override getDefaultArtwork({ type }: Actor.CreateData) {
    const img = systemPath(`assets/types/${type}.svg`);
    return { img, texture: { src: img } };
  }

  /** Its id in the rules. Unlinked tokens share their base actor's id, so each goes by its own. */
  get ref(): Id {
    return this.token ? `${this.token.parent?.id}-${this.token.id}` : (this.id ?? "");
  }

  is<Asked extends Actor.SubType>(type: Asked): this is SwordActor<Asked> {
    return (this.type as string) === type;
  }

  /** Foundry calls this after any change to the actor, its items or its effects. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.lastRead = undefined;
  }

  override getRollData(): Record<string, unknown> {
    return { ...super.getRollData(), ...rollDataOf(this) };
  }

  /** A party is everyone's, unless its maker says otherwise. */
  #shareParty(data: Actor.CreateData): void {
    if (!this.pack && !data.ownership?.default)
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if (!nameFits(data.name) || (await super._preCreate(data, options, user)) === false) return false;
    if ((this.type as string) === "party") this.#shareParty(data);
    const token = defaultToken(this.type, data.img);
    // Duplicates and imports pass through here too, and keep what they bring.
    this.updateSource({ prototypeToken: foundry.utils.mergeObject(token, data.prototypeToken ?? {}) });
    return undefined;
  }

  override async importFromJSON(json: string): Promise<this> {
    const allowed = allowedImport(this, json);
    return allowed ? super.importFromJSON(allowed) : this;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ) {
    return nameFits(changed.name) && super._preUpdate(changed, options, user);
  }
}

export function actorFor(ref: Id): SwordActor | undefined {
  const [sceneOrActor = "", token] = ref.split("-");
  if (token === undefined) return game.actors.get(sceneOrActor);
  return game.scenes.get(sceneOrActor)?.tokens.get(token)?.actor ?? undefined;
}
