import { watchCampaign } from "../base/campaign-watch.ts";
import { template } from "../base/window.ts";
import { isRepeatClick } from "../perform.ts";
import { compose, type CardMessage } from "./compose.ts";
import type { Button, Part } from "./parts.ts";

/** Only this many cards are kept up to date. An older button still works, or says why not. */
const LIVE_CARDS = 30;

/** Each live card's redraw, with its message's time. A message can be on screen in several places. */
let live: { timestamp: number; redraw: () => void }[] = [];

function buttonsIn(parts: Part[]): Button[] {
  return parts.flatMap((part) => {
    if (part.kind === "details") return buttonsIn(part.parts);
    return part.kind === "buttons" ? part.buttons : [];
  });
}

function mount(message: CardMessage, content: HTMLElement, draw: Handlebars.TemplateDelegate): void {
  let buttons: Button[] = [];
  let drawn = "";
  const redraw = (): boolean => {
    const card = compose(message);
    buttons = [...buttonsIn(card.parts), card.rules, card.undo].filter((button) => !!button);
    const markup = draw(card);
    if (markup !== drawn) content.innerHTML = drawn = markup;
    return card.live;
  };
  content.addEventListener("click", (event) => {
    const pressed = (event.target as Element).closest("button");
    if (pressed && !isRepeatClick(event))
      buttons[[...content.querySelectorAll("button")].indexOf(pressed)]?.press();
  });
  if (!redraw()) return;
  live = [...live, { timestamp: message.timestamp, redraw }]
    .sort((a, b) => a.timestamp - b.timestamp)
    .slice(-LIVE_CARDS);
}

/** `partials` settles once the parts' templates have loaded. */
export function registerCards(partials: Promise<unknown>): void {
  let draw: Handlebars.TemplateDelegate | undefined;
  const loaded = partials.then(
    async () => (draw = await foundry.applications.handlebars.getTemplate(template("card"))),
  );
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const content = html.querySelector<HTMLElement>(".message-content");
    if (message.type !== "card" || !message.isContentVisible || !content) return;
    if (draw) mount(message as CardMessage, content, draw);
    else void loaded.then((ready) => mount(message as CardMessage, content, ready));
  });
  watchCampaign(() => live.forEach(({ redraw }) => redraw()));
}
