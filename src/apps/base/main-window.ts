/*
 * One main window shows at a time. When one of our buttons or keys leads to another, those that it would lie on
 * are put aside until it closes. They are hidden and not closed, so each comes back as it was left: its tab, its
 * place on the map, its half-typed words. A window that Foundry or a macro opens puts nothing aside.
 */
import { tellWatchers } from "./campaign-watch.ts";
import { closest, isTextField, overlap } from "./dom.ts";

type App = foundry.applications.api.ApplicationV2.Any;

const MAIN = ["atlas", "settlement", "trade-book", "chronicle", "party", "board", "builder", "character"]
  .map((name) => `.application.cs-${name}`)
  .join();

/** Each window that is put aside, and the one that it waits for, if any. */
const aside = new Map<App, App | undefined>();

export const isPutAside = (app: App): boolean => aside.has(app);

export function mainWindowsInSight(): App[] {
  return [...foundry.applications.instances.values()].filter(
    (app) => app.rendered && app.element.matches(MAIN) && !isPutAside(app),
  );
}

function mustMakeWay({ element }: App, next: HTMLElement): boolean {
  // Items are dragged from one character to another.
  if ([element, next].every((window) => window.matches(".cs-character"))) return false;
  // The party can arrive at a market while someone is writing.
  const focus = element.querySelector(":focus");
  if (isTextField(focus) || closest(focus, "prose-mirror")) return false;
  return element !== next && !element.matches(".minimized") && overlap(element, next);
}

/** It stays out of sight until it is opened again, or `inFront` closes. */
export function putAside(app: App, inFront?: App): void {
  aside.set(app, inFront);
  app.element.style.visibility = "hidden";
  // What waits for this user must now show somewhere else.
  tellWatchers();
}

/** Opens a window. If it is a main one, it takes the place of those under it. */
export async function goTo(app: App): Promise<void> {
  await app.render({ force: true });
  if (!app.rendered || !app.element.matches(MAIN) || isPutAside(app)) return;
  for (const other of mainWindowsInSight()) if (mustMakeWay(other, app.element)) putAside(other, app);
}

export function bringBack(app: App): void {
  if (!aside.delete(app)) return;
  app.element.style.visibility = "";
  // It has not been redrawn meanwhile.
  tellWatchers();
}

/** Those that waited for a closed window come back, unless it was waiting too. */
export function noteClosed(app: App): void {
  const inFront = aside.get(app);
  aside.delete(app);
  for (const [waiting, awaited] of aside) {
    if (awaited !== app) continue;
    if (inFront) aside.set(waiting, inFront);
    else bringBack(waiting);
  }
}
