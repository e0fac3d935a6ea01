import { groupBy, once, sortBy } from "es-toolkit";
import type { CardMessage } from "../../commands/card-record.ts";
import { knownCampaign } from "../../commands/known.ts";
import { ButtonSet } from "../base/buttons.ts";
import { watchCampaign } from "../base/campaign-watch.ts";
import { closest } from "../base/dom.ts";
import { template } from "../base/handlebars.ts";
import { compose, type CardView } from "./compose.ts";

/** Only this many cards are kept up to date. An older button still works, or says why not. */
const LIVE_CARDS = 30;

/** A message is drawn once for each place that shows it: the log, the popped-out log and a toast. */
const PLACES = 3;

interface Copy {
  message: CardMessage;
  content: HTMLElement;
  redraw: (read: typeof knownCampaign) => void;
}

let live: Copy[] = [];

/** A message's latest copies may not be on the page yet. Earlier ones that have left it are dropped. */
function keepLive(copy: Copy): void {
  const byMessage = Object.values(groupBy([...live, copy], ({ message }) => message.uuid));
  live = sortBy(byMessage, [([first]) => first?.message.timestamp])
    .slice(-LIVE_CARDS)
    .flatMap((copies) =>
      copies.filter(({ content }, place) => content.isConnected || place >= copies.length - PLACES),
    );
}

/** Undo stands beside the last verdict, or in the heading of a card that has none. */
function undoBeside({ parts }: CardView): number {
  return Math.max(
    0,
    parts.findLastIndex(({ kind }) => kind === "verdict"),
  );
}

/** Someone at the keyboard stays on the card when the button that they pressed goes. */
function show(content: HTMLElement, markup: string): void {
  const hadFocus = content.contains(content.ownerDocument.activeElement);
  content.innerHTML = markup;
  if (hadFocus) content.querySelector("article")?.focus({ preventScroll: true });
}

function mount(message: CardMessage, content: HTMLElement, draw: Handlebars.TemplateDelegate): void {
  let view: CardView;
  let drawn = "";
  const markup = (buttonSet: ButtonSet): string => draw({ ...view, undoBeside: undoBeside(view), buttonSet });
  const redraw = (read = knownCampaign): boolean => {
    view = compose(message, read);
    // Filling in the template costs the most, and few changes touch a card.
    const shown = JSON.stringify([view.parts, view.undo]);
    if (shown !== drawn) show(content, markup(new ButtonSet()));
    drawn = shown;
    return view.live;
  };
  content.addEventListener("click", ({ target }) => {
    // A button may look the same and do something new, so it is taken from the latest view.
    const buttonSet = new ButtonSet();
    markup(buttonSet);
    buttonSet.press(closest(target, "button"));
  });
  if (!redraw()) return;
  keepLive({ message, content, redraw });
}

function redrawLiveCards(): void {
  const read = once(() => knownCampaign(live.flatMap(({ message }) => Object.keys(message.system.cast))));
  for (const { redraw } of live) redraw(read);
}

export type DrawCard = (message: CardMessage, content: HTMLElement) => void;

export async function startDrawing(): Promise<DrawCard> {
  const draw = await foundry.applications.handlebars.getTemplate(template("card"));
  watchCampaign(redrawLiveCards);
  Hooks.on("deleteChatMessage", ({ id }) => void (live = live.filter(({ message }) => message.id !== id)));
  return (message, content) => mount(message, content, draw);
}
