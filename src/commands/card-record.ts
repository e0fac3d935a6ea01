import type { NameAndImage } from "../data/card.ts";
import { plainContent } from "../platform/plain-content.ts";
import { t } from "../platform/words.ts";
import type { Id } from "../rules/core/actor.ts";
import type { Told } from "../rules/secrets/told.ts";

export type CardMessage = ChatMessage.OfType<"card">;

export function isCard(message: ChatMessage.Implementation): message is CardMessage {
  return message.type === "card";
}

export function cardById(id: string): CardMessage | undefined {
  const message = game.messages.get(id);
  return message && isCard(message) ? message : undefined;
}

/** All that a card's parts are made from. */
export interface Story extends Told {
  id: string;
  command: string;
  cast: Record<Id, NameAndImage>;
}

export type CardWriter = (story: Story) => string[];

let loadWriter: () => Promise<CardWriter>;

/** The presenters belong to the layer above, and load when first wanted. */
export function writeCardsWith(load: typeof loadWriter): void {
  loadWriter = load;
}

export function cardWriter(): Promise<CardWriter> {
  return loadWriter();
}

/** A card's `content`, which is what an exported chat log shows. A `sealed` one tells only its name. */
export function contentOf(
  story: Story,
  write: CardWriter,
  { held, sealed }: Record<"held" | "sealed", boolean>,
): string {
  if (sealed)
    return plainContent([
      t(story.anonymous ? "Card.anonymous" : `Command.${story.command}`),
      t("Card.hidden"),
    ]);
  return plainContent([...write(story), ...(held ? [t("Blind.held")] : [])]);
}
