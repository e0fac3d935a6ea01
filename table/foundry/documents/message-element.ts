import { h, iconButton, parseHTML } from "../../common/dom.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { game } from "../core/game.ts";
import type { ChatMessage } from "./chat-message.ts";

async function bodyOf(message: ChatMessage): Promise<DocumentFragment> {
  const isPrivate = !message.isContentVisible;
  const content = parseHTML(isPrivate ? "" : await TextEditor.enrichHTML(message.content));
  if (!message.isRoll || content.children.length) return content;
  return parseHTML((await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join(""));
}

/** The frame that Foundry draws round every message, under Foundry's class names. */
export async function messageElement(message: ChatMessage): Promise<HTMLElement> {
  const { whisper, isContentVisible, author } = message;
  const sent = new Date(message.timestamp);
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = isContentVisible ? parseHTML(message.flavor) : `${author?.name} privately rolled some dice`;
  const classes = ["chat-message message flexcol", whisper.length && "whisper", message.blind && "blind"];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, isContentVisible ? message.alias : author?.name),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, sent.toLocaleTimeString([], { timeStyle: "short" })),
        game.user.isGM && iconButton("Delete message", "trash", () => message.delete()),
      ),
      isContentVisible && recipients !== "" && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      (message.flavor !== "" || !isContentVisible) && h("span", { class: "flavor-text" }, flavor),
    ),
    h("div", { class: "message-content" }, await bodyOf(message)),
  );
}
