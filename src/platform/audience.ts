import { isV14 } from "./system.ts";

/** Who may read a chat message. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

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
