import type { Data } from "../../common/data.ts";
import { CONST } from "../core/const.ts";
import { game } from "../core/game.ts";
import { ObjectField } from "../data/mapping-fields.ts";
import { DataModel } from "../data/model.ts";
import { ColorField, StringField } from "../data/value-fields.ts";
import { group, image, integer, number, text, toggle, type Schema } from "./schema.ts";

export const texture = (src: string | null = null) =>
  group({
    src: image(src),
    anchorX: number(0.5),
    anchorY: number(0.5),
    scaleX: number(1),
    scaleY: number(1),
    tint: new ColorField(),
    fit: text("contain"),
  });

const bar = (attribute: () => string | undefined) =>
  group({
    attribute: new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: () => attribute() ?? null,
    }),
  });

const display = () => integer(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });

/** What an actor passes on to each of its tokens. */
export class PrototypeToken extends DataModel {
  declare name: string;
  declare texture: Data;

  static override defineSchema(): Schema {
    return {
      name: text(),
      actorLink: toggle(),
      appendNumber: toggle(),
      width: number(1, { positive: true }),
      height: number(1, { positive: true }),
      texture: texture(CONST.DEFAULT_TOKEN),
      disposition: integer(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
      displayName: display(),
      displayBars: display(),
      bar1: bar(() => game.system.primaryTokenAttribute),
      bar2: bar(() => game.system.secondaryTokenAttribute),
      lockRotation: toggle(),
      rotation: number(0),
      alpha: number(1, { min: 0, max: 1 }),
      sight: group({ enabled: toggle(), range: number(0) }),
      flags: new ObjectField(),
    };
  }
}
