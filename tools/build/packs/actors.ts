import type { Id, Named } from "../../../src/rules/actor.ts";
import type { Item } from "../../../src/rules/items/item.ts";
import { sortAt, stamped, type Document } from "./document.ts";
import { itemDocument } from "./items.ts";
import { systemData } from "./template.ts";

/** Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES. */
const [HOSTILE, FRIENDLY, ALWAYS] = [-1, 1, 50];

export function actorDocument(
  type: string,
  actor: Named & { id: Id; items?: Item[]; notes: string },
): Document {
  const { id, name, img, items = [] } = actor;
  const hostile = type === "enemy";
  return stamped({
    _id: id,
    type,
    name,
    img,
    system: systemData("Actor", type, actor),
    items: items.map((item, place) => itemDocument(item, item.id, sortAt(place))),
    prototypeToken: {
      name,
      texture: { src: img },
      actorLink: !hostile,
      disposition: hostile ? HOSTILE : FRIENDLY,
      displayName: ALWAYS,
      displayBars: ALWAYS,
      lockRotation: true,
      bar1: { attribute: "stamina" in actor ? "stamina" : null },
    },
  });
}
