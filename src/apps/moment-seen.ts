import { currentMoment } from "../commands/send.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Moment } from "../rules/day/moment.ts";
import { watchCampaign } from "./base/campaign-watch.ts";
import { areDiceInAir, diceLanded } from "./base/dice-in-air.ts";
import { closest } from "./base/dom.ts";

/** Nobody sees a change and answers it in less time than this. */
const REACTION_MS = 300;

let held: Moment | undefined;

/** What the windows last drew. They keep to it until the dice have landed. */
let drawn: Moment | undefined;

const momentInWindows = (): Moment => (drawn && areDiceInAir() ? { ...drawn } : currentMoment());

/** The moment that the user had seen when they chose to do what they are doing. */
export function momentSeen(): Moment {
  return held ?? momentInWindows();
}

/** Until the browser has finished with this event, commands carry that moment. */
function hold(moment: Moment): void {
  held = moment;
  setTimeout(() => (held = undefined));
}

/** What follows from a dialog's answer belongs to the moment at which it was asked. */
export async function keepMoment<Answer>(asking: Promise<Answer>): Promise<Answer> {
  const moment = momentSeen();
  return asking.finally(() => hold(moment));
}

/** Both clicks of a double click count, and both saw what the first did, however fast the line is. */
function watchDoubleClicks(): void {
  let last: { time: number; moment: Moment } | undefined;
  const watch = ({ target, detail, timeStamp: time }: MouseEvent): void => {
    if (!closest(target, `.${SYSTEM_ID}`)) return;
    const shown = closest(target, ".cs-card") ? currentMoment : momentInWindows;
    const moment = last && detail === 2 && time - last.time < REACTION_MS ? last.moment : shown();
    last = { time, moment };
    hold(moment);
  };
  document.addEventListener("click", watch, { capture: true });
}

export function watchMoments(): void {
  const note = (): void => void diceLanded().then(() => (drawn = currentMoment()));
  Hooks.once("ready", note);
  watchCampaign(note);
  watchDoubleClicks();
}
