import { messageOf, type Data } from "../../common/data.ts";
import { submitChat } from "../core/chat-commands.ts";
import { game, ui } from "../core/game.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { StringField } from "../data/value-fields.ts";
import type { Action, Metadata } from "./base-document.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { controlledTokens } from "./placeable.ts";
import { image, listed, text, type Schema } from "./schema.ts";
import type { User } from "./user.ts";

export class Macro extends Document {
  static override metadata: Metadata = { name: "Macro" };
  declare type: string;
  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute)
      return void ui.notifications.warn("You do not have permission to execute this Macro.");
    if (this.type === "chat") return submitChat(this.command);
    const [token] = controlledTokens;
    const { character } = game.user;
    const names = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? character,
      token,
      character,
      scope,
      ...scope,
    };
    try {
      const script = new Function(...Object.keys(names), `return (async () => {${this.command}\n})()`);
      return await script.apply(this, Object.values(names));
    } catch (error) {
      ui.notifications.error(`There was an error in your macro: ${messageOf(error)}`);
      console.error(error);
      return undefined;
    }
  }

  protected override _playerMay(user: User, action: Action): boolean {
    return action === "create" || this.testUserPermission(user, "OWNER");
  }
}
