import { region } from "../../common/dom.ts";
import { game } from "../../foundry/core/game.ts";
import type { ChatMessage } from "../../foundry/documents/chat-message.ts";

const LIFETIME = 8000;

/** Foundry may draw a new message a second time, so the table always does, and shows it if chat is hidden. */
export async function showToast(message: ChatMessage, isChatHidden: boolean): Promise<void> {
  if (!game.messages.has(message.id)) return;
  const element = await message.renderHTML();
  if (!isChatHidden) return;
  region("chat-toast").replaceChildren(element);
  setTimeout(() => element.remove(), LIFETIME);
}
