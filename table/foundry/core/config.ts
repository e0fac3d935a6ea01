import type { Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { strict } from "../../common/strict.ts";
import type { StoredName } from "../../server/protocol.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import type { DataModel } from "../data/model.ts";
import type { Roll } from "../dice/roll.ts";
import type { Document } from "../documents/document.ts";

export type DocumentName = Exclude<StoredName, "File">;

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
}

export interface Enricher {
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
}

/** On v14 the list is keyed by id too, and `splice` corrupts it. */
function statusList(statuses: StatusEffect[]): StatusEffect[] {
  if (!isV14) return statuses;
  return new Proxy(statuses, {
    get(list, key) {
      if (key === "splice") throw new Error("Splicing CONFIG.statusEffects corrupts it on v14.");
      return key in list ? Reflect.get(list, key) : list.find(({ id }) => id === key);
    },
    set: (list, key, value: StatusEffect) => Reflect.set(list, key === value.id ? list.length : key, value),
  });
}

let statusEffects = statusList([
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
  { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
  { id: "poison", name: "Poisoned", img: "icons/svg/poison.svg" },
]);

const general = {
  Dice: strict("CONFIG.Dice", { randomUniform: Math.random, rolls: [] as (typeof Roll)[] }),
  TextEditor: { enrichers: [] as Enricher[] },
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  ui: {} as Record<string, new () => ApplicationV2>,
  get statusEffects(): StatusEffect[] {
    return statusEffects;
  },
  set statusEffects(statuses) {
    statusEffects = statusList(Object.values(statuses));
  },
};

/** The entry for each document is added when its class is registered. */
export const CONFIG = strict("CONFIG", general as typeof general & Record<DocumentName, DocumentConfig>);

export const getDocumentClass = (name: DocumentName): typeof Document => CONFIG[name].documentClass;
