import type { Audience } from "../rules/secrets/audience.ts";
import { isV14 } from "./system.ts";

/** The audience that this user's roll mode asks for. */
export function chosenAudience(): Audience {
  const audience: Audience = { whisper: [], blind: false };
  if (isV14()) {
    const mode = game.settings.get("core", "messageMode");
    (ChatMessage as typeof ChatMessage & V14.ChatMessageClass).applyMode(
      audience,
      mode === "ic" ? "public" : mode,
    );
  } else {
    ChatMessage.applyRollMode(audience, game.settings.get("core", "rollMode") ?? "publicroll");
  }
  return { whisper: audience.whisper, blind: audience.blind };
}

export function gmAudience(): Audience {
  return { whisper: game.users.filter((user) => user.isGM).map(({ id }) => id), blind: true };
}

export async function withRollMode<Value>(
  mode: "public" | "gm" | "blind" | "self",
  job: () => Promise<Value>,
): Promise<Value> {
  const key = (isV14() ? "messageMode" : "rollMode") as "messageMode";
  const chosen = game.settings.get("core", key);
  await game.settings.set("core", key, isV14() ? mode : `${mode}roll`);
  return job().finally(() => game.settings.set("core", key, chosen));
}
