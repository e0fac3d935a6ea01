import { asData, asList, type Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { CHANGE_TYPES } from "../../server/upgrade.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { getProperty, setProperty } from "../core/objects.ts";
import { ArrayField, SetField } from "../data/list-fields.ts";
import { SchemaField } from "../data/mapping-fields.ts";
import { DataModel } from "../data/model.ts";
import { HTMLField, StringField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import type { Metadata } from "./base-document.ts";
import { Document } from "./document.ts";
import { group, identity, image, integer, name, stats, text, toggle, typed, type Schema } from "./schema.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: string;
  priority: number;
}

const changeList = (kind: Schema) =>
  new ArrayField(group({ key: text(), value: text(), priority: integer(null), ...kind }));

const versionFields = (): Schema =>
  isV14
    ? {
        system: group({ changes: changeList({ type: text("add") }) }),
        duration: group({
          value: integer(null),
          units: text("seconds"),
          expiry: new StringField({ nullable: true }),
        }),
      }
    : {
        changes: changeList({ mode: integer(2) }),
        duration: group({ rounds: integer(null), turns: integer(null), seconds: integer(null) }),
      };

function changed(current: unknown, { type, value }: EffectChange): unknown {
  const delta =
    typeof current === "number" ? Number(value) : typeof current === "boolean" ? value === "true" : value;
  if (type === "override") return delta;
  if (typeof current === "string" && type === "add") return current + value;
  if (typeof current !== "number" || typeof delta !== "number") return undefined;
  const results: Data = {
    add: current + delta,
    multiply: current * delta,
    upgrade: Math.max(current, delta),
    downgrade: Math.min(current, delta),
  };
  return Number.isNaN(delta) ? undefined : results[type];
}

export class ActiveEffect extends Document {
  static override metadata: Metadata = { name: "ActiveEffect" };
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("ActiveEffect", "base"),
      ...versionFields(),
      name: name(),
      img: image(),
      description: new HTMLField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      disabled: toggle(),
      transfer: toggle(true),
      statuses: new SetField(name()),
      sort: integer(0),
    };
  }

  static async fromStatusEffect(statusId: string): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    return new this.implementation({
      ...status,
      name: game.i18n.localize(status.name),
      statuses: [statusId],
    });
  }

  /** Changes an actor's prepared data, lowest priority first, and gives the new values by path. */
  static applyAll(effects: ActiveEffect[], actor: Actor): Data {
    const overrides: Data = {};
    for (const change of effects.flatMap(changesOf).sort((a, b) => a.priority - b.priority)) {
      const value = change.key ? changed(getProperty(actor, change.key), change) : undefined;
      if (value === undefined) continue;
      const schema = actor.system instanceof DataModel ? actor.system.schema : new SchemaField({});
      overrides[change.key] = schema.getField(change.key.replace(/^system\./, ""))?.clean(value) ?? value;
      setProperty(actor, change.key, overrides[change.key]);
    }
    return overrides;
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
}

/** An effect's changes in one shape, whichever version stored them. */
export function changesOf({ _source }: Document): EffectChange[] {
  return asList(isV14 ? asData(_source.system).changes : _source.changes).map((change) => {
    const type = String(isV14 ? change.type : CHANGE_TYPES[Number(change.mode)]);
    const priority = Number(change.priority ?? CHANGE_TYPES.indexOf(type) * 10);
    return { key: String(change.key), value: String(change.value), type, priority };
  });
}
