import { omit } from "es-toolkit";
import type { NameAndImage } from "../../data/card.ts";
import { actorFor, type SwordActor } from "../../documents/actor.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Id, Named } from "../../rules/core/actor.ts";
import type { Item as RuleItem } from "../../rules/items/item.ts";
import { allItemData, itemNameAndImage, originData, writeItems } from "./items.ts";
import type { Store, Writing } from "./store.ts";

type ActorState = Named & { id: Id; items?: RuleItem[] };

/** The part of a state that is stored in the actor's `system`. */
export type SystemOf<State> = Omit<State, keyof ActorState>;

interface ActorKind<Type extends Actor.SubType, State extends ActorState> {
  type: Type;
  read(actor: SwordActor<Type>): State;
  /** Where these actors are in the campaign. */
  all(campaign: Campaign): Record<Id, State>;
  /** The keys of its state that another store reads and writes. */
  keptElsewhere?: readonly (keyof State)[];
  /** The name and picture of a new one that has none. */
  stock(state: State): NameAndImage;
  /** Makes the documents for a new one; by default, a world actor from `data`. */
  create?(data: Awaited<ReturnType<typeof actorData>>, state: State, writing: Writing): void | Promise<void>;
  /** Writes what follows from the changes to these actors. */
  afterWrite?(writing: Writing): void;
}

/** What every actor's state starts with. A token goes by its own name, such as "Footman 2". */
export function identityOf(actor: Actor.Implementation): Required<Named> & { id: Id } {
  return { id: actor.ref, name: actor.token?.name ?? actor.name, img: actor.img ?? "", origin: actor.uuid };
}

async function actorData(type: string, state: ActorState, own: object, nameAndImage: NameAndImage) {
  const original = await originData(state);
  const system = { ...original.system, ...own };
  return {
    ...original,
    ...nameAndImage,
    _id: state.id,
    type,
    system,
    items: await allItemData(state.items ?? []),
  };
}

/** The store for one type of actor. Every key of its state, other than its identity and items, is in `system`. */
export function actorStore<Type extends Actor.SubType, State extends ActorState>(
  kind: ActorKind<Type, State>,
): Store {
  const nameAndImageOf = (state: State): NameAndImage => ({
    name: state.name || kind.stock(state).name,
    img: state.img || kind.stock(state).img,
  });

  const systemOf = (state: State): object =>
    omit(state, ["id", "name", "img", "origin", "items", ...(kind.keptElsewhere ?? [])]);

  function stateFor(actor: SwordActor<Type>): State {
    // A token's name and a party's journey change without their actor.
    if (actor.token || kind.keptElsewhere) return kind.read(actor);
    return (actor.lastRead ??= kind.read(actor)) as State;
  }

  async function writeOne(writing: Writing, old: State | undefined, state: State): Promise<void> {
    const { changes } = writing;
    const actor = actorFor(state.id);
    if (!old || !actor) {
      const data = await actorData(kind.type, state, systemOf(state), nameAndImageOf(state));
      return kind.create ? kind.create(data, state, writing) : changes.create("Actor", data);
    }
    changes.diff(actor.token ?? actor, "name", old.name, nameAndImageOf(state).name);
    if (state.img !== old.img) changes.set(actor, { img: nameAndImageOf(state).img });
    changes.diff(actor, "system", systemOf(old), systemOf(state));
    if (old.items && state.items) await writeItems(changes, actor, old.items, state.items);
  }

  return {
    read(campaign, actors) {
      for (const actor of actors) {
        if (!actor.is(kind.type)) continue;
        const state = stateFor(actor);
        kind.all(campaign)[state.id] = state;
      }
    },

    async write(writing) {
      const [before, after] = [kind.all(writing.before), kind.all(writing.after)];
      if (before === after) return;
      for (const [id, state] of Object.entries(after)) {
        if (state !== before[id]) await writeOne(writing, before[id], state);
      }
      for (const id of Object.keys(before)) {
        const actor = id in after ? undefined : actorFor(id);
        if (actor) writing.changes.delete(actor.token ?? actor);
      }
      kind.afterWrite?.(writing);
    },

    nameAndImage(campaign, id) {
      const all = kind.all(campaign);
      const state = Object.hasOwn(all, id) ? all[id] : undefined;
      if (state) return nameAndImageOf(state);
      const item = Object.values(all)
        .flatMap(({ items }) => items ?? [])
        .find((held) => held.id === id);
      return item && itemNameAndImage(item);
    },
  };
}
