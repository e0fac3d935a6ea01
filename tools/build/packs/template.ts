import { omit } from "es-toolkit";

/** The part of a rule's state that a document keeps in `system`. */
export function systemData(_documentName: "Actor" | "Item", _type: string, state: object): object {
  return omit({ ...state } as Record<string, unknown>, ["id", "type", "name", "img", "items"]);
}
