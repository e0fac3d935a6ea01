import type { Data } from "../../common/data.ts";
import { isV14 } from "../../common/session.ts";
import { client, game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { ArrayField } from "../data/list-fields.ts";
import { DocumentIdField, HTMLField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import type { Action, Metadata } from "./base-document.ts";
import { Document } from "./document.ts";
import { messageElement } from "./message-element.ts";
import { applyMode, MODE_KEY } from "./message-modes.ts";
import { controlledTokens } from "./placeable.ts";
import { group, identity, integer, stats, text, toggle, typed, type Schema } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

type Speaker = Record<"scene" | "actor" | "token", string | null> & { alias?: string | undefined };

class RollField extends StringField {
  override initialize(json: unknown): Roll {
    return Roll.fromJSON(String(json));
  }

  protected override _cast(roll: unknown): string {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }

  protected override _validateText(json: string): void {
    this._demand(
      Boolean((JSON.parse(json) as Data).evaluated),
      "Roll objects added to ChatMessage documents must be evaluated",
    );
  }
}

export class ChatMessage extends Document {
  static override metadata: Metadata = { name: "ChatMessage" };
  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static {
    Object.assign(this, { [isV14 ? "applyMode" : "applyRollMode"]: applyMode });
  }

  static override defineSchema(): Schema {
    const id = () => new DocumentIdField();
    return {
      ...identity(),
      ...stats(),
      ...typed("ChatMessage", "base"),
      style: integer(0, { choices: [0, 1, 2, 3] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: integer(0, { initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: group({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: toggle(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true }),
      title: text(),
    };
  }

  static getSpeaker(
    given: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const [controlled] = controlledTokens;
    const token = given.token ?? (given.actor ? given.actor.token : controlled?.document);
    const actor = given.actor ?? token?.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return {
      scene: (token?.parent ?? client.viewed)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return (
      game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ??
      game.actors.get(speaker.actor) ??
      null
    );
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** A blind message with no rolls is not hidden from its author. */
  get isContentVisible(): boolean {
    return (
      !this.whisper.length ||
      this.whisper.includes(game.userId) ||
      (this.isAuthor && !(this.blind && this.isRoll))
    );
  }

  async renderHTML(): Promise<HTMLElement> {
    const element = await messageElement(this);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this._source });
    return element;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? 3 : 0;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const mode = options[MODE_KEY];
    if (typeof mode === "string") this.updateSource(applyMode({}, mode));
    return super._preCreate(data, options, user);
  }

  protected override _playerMay(user: User, _action: Action, changes: Data): boolean {
    return user === this.author && !("author" in changes);
  }
}
