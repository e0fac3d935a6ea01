import { asData, type Data } from "../../common/data.ts";
import {
  registerSheet,
  unregisterSheet,
  type SheetClass,
  type SheetChoice,
} from "../applications/sheet-registry.ts";
import { client, game } from "../core/game.ts";
import { mergeObject } from "../core/objects.ts";
import type { Combat } from "./combat.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import { DocumentCollection } from "./embedded-collection.ts";
import type { RequestOptions } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(document: Document, { keepId = false }: Data = {}): Data {
    const { _id, folder, sort, active, ...data } = document.toObject();
    const _stats = { ...asData(data._stats), compendiumSource: document.uuid };
    return { ...data, ...(keepId ? { _id } : {}), _stats, ownership: { default: 0 } };
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: RequestOptions = {},
  ): Promise<T | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no entry "${id}".`);
    const data = mergeObject(this.fromCompendium(document, options), changes);
    return (await this.documentClass.createDocuments([data], options))[0] as T | undefined;
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return client.viewed;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  /** Those on the scene in view, and those on none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}

/** `foundry.documents.collections.Actors` and its kind, of which a system uses only the statics. */
export const sheetRegistrar = (documentName: string) => ({
  registerSheet: (_scope: string, sheet: SheetClass, choice?: SheetChoice) =>
    registerSheet(documentName, sheet, choice),
  unregisterSheet: (_scope: string, sheet: SheetClass) => unregisterSheet(documentName, sheet),
});
