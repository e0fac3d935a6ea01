import type { Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { game } from "../core/game.ts";

/** The name of the core setting, and of the option that `ChatMessage.create` takes. */
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";

const suffix = isV14 ? "" : "roll";

export const MODES: Record<string, { label: string; icon: string }> = {
  [`public${suffix}`]: { label: "Public", icon: "fa-solid fa-globe" },
  [`gm${suffix}`]: { label: "Private to the GM", icon: "fa-solid fa-user-secret" },
  [`blind${suffix}`]: { label: "Blind to the GM", icon: "fa-solid fa-eye-slash" },
  [`self${suffix}`]: { label: "Only to yourself", icon: "fa-solid fa-user" },
  ...(isV14 ? { ic: { label: "Public, in character", icon: "fa-solid fa-hat-wizard" } } : {}),
};

export const chosenMode = (): string => String(game.settings.get("core", MODE_KEY));

export function applyMode(data: Data, given: string = chosenMode()): Data {
  const mode = given === "roll" ? chosenMode() : given;
  if (!(mode in MODES)) throw new Error(`"${mode}" is not a ${MODE_KEY} of this version.`);
  const kind = mode.replace(/roll$/, "");
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const recipients: Data = { gm: gms, blind: gms, self: [game.userId] };
  return Object.assign(data, { whisper: recipients[kind] ?? [], blind: kind === "blind" });
}
