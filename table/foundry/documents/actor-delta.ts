import { pick } from "es-toolkit";
import { asList, deepClone, randomID, type Data } from "../../common/data.ts";
import { applyDifference } from "../../server/difference.ts";
import { getDocumentClass } from "../core/config.ts";
import { ObjectField } from "../data/mapping-fields.ts";

const EMBEDDED = { items: "Item", effects: "ActiveEffect" } as const;
const MERGED = ["name", "img", "system", "flags"];

/** How an unlinked token's actor differs from its base actor. */
export class ActorDeltaField extends ObjectField {
  protected override _cast(value: unknown): Data {
    const delta = super._cast(value);
    for (const [key, documentName] of Object.entries(EMBEDDED)) {
      for (const entry of asList(delta[key]).filter(({ _tombstone }) => !_tombstone)) {
        getDocumentClass(documentName).cleanData(entry)._id ??= randomID();
      }
    }
    return delta;
  }
}

/** An embedded document in the delta stands in for the base's of the same id, and a tombstone hides it. */
export function applyDelta(base: Data, delta: Data): Data {
  const given = Object.entries(pick(delta, MERGED)).filter(([, value]) => value !== null);
  const source = applyDifference(deepClone(base), Object.fromEntries(given));
  for (const key of Object.keys(EMBEDDED)) {
    const byId = new Map(
      [...asList(source[key]), ...deepClone(asList(delta[key]))].map((entry) => [entry._id, entry]),
    );
    source[key] = [...byId.values()].filter(({ _tombstone }) => !_tombstone);
  }
  return getDocumentClass("Actor").cleanData(source);
}
