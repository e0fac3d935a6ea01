import { messageOf, type Data } from "../../common/data.ts";
import { h, region } from "../../common/dom.ts";
import { strictInstances } from "../../common/strict.ts";
import { sanitize } from "../data/sanitize.ts";
import { game } from "./game.ts";

type Kind = "info" | "success" | "warning" | "error";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

export interface Notification {
  type: Kind;
  message: string;
  element: HTMLElement;
  update(change: { pct?: number; message?: string }): void;
  remove(): void;
}

const LIFETIME = 6000;
const MOST_SHOWN = 5;

/** Everything that this tab has been told, oldest first. */
export const noticeLog: { type: Kind; text: string }[] = [];

export class Notifications {
  /** As in Foundry, the message is HTML: a name put into it must be escaped. */
  notify(given: string | Error, type: Kind = "info", options: Options = {}): Notification {
    let message = messageOf(given);
    if (options.format) message = game.i18n.format(message, options.format);
    else if (options.localize) message = game.i18n.localize(message);
    const text = Object.assign(h("p"), { innerHTML: sanitize(message) });
    const bar = h("progress", { value: 0, hidden: !options.progress });
    const remove = (): void => element.remove();
    const role = type === "error" ? "alert" : "status";
    const element = h("div", { class: `notification ${type}`, role, onclick: remove }, text, bar);
    const shelf = region("notifications");
    shelf.append(element);
    if (shelf.children.length > MOST_SHOWN) shelf.firstElementChild?.remove();
    noticeLog.push({ type, text: text.textContent });
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME);
    const update: Notification["update"] = (change) => {
      if (change.message) text.innerHTML = sanitize(change.message);
      bar.value = change.pct ?? bar.value;
      if (bar.value >= 1) setTimeout(remove, 500);
    };
    return { type, message, element, update, remove };
  }

  info(message: string, options?: Options): Notification {
    return this.notify(message, "info", options);
  }

  success(message: string, options?: Options): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: string, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  remove(notification: Notification): void {
    notification.remove();
  }

  clear(): void {
    region("notifications").replaceChildren();
  }
}

strictInstances(Notifications);
