import { SYSTEM_ID } from "../../platform/system.ts";
import { watchCampaign } from "../base/campaign-watch.ts";
import { closest } from "../base/dom.ts";
import { template } from "../base/handlebars.ts";
import { openRules } from "../base/open.ts";
import { SwordWindow } from "../base/window.ts";
import { firstSteps } from "./first-steps.ts";
import { TOURS } from "./tours.ts";

const TEMPLATE = template("learn/welcome");

const worldChosen = () => (game.settings.get(SYSTEM_ID, "livingWorld") ? "living" : "written");

// The card has no redraw of its own, and the setting may be changed elsewhere.
watchCampaign(() => {
  for (const button of document.querySelectorAll<HTMLElement>(".cs-welcome [data-world]"))
    button.ariaPressed = String(button.dataset.world === worldChosen());
});

function welcomeView() {
  return {
    worlds: game.user.isGM && ["written", "living"].map((name) => ({ name, chosen: name === worldChosen() })),
    steps: Object.entries(firstSteps()).map(([name, { icon }]) => ({ name, icon })),
    tours: game.user.isGM ? TOURS : ["player"],
  };
}

/** From its first step, even if it has been taken before. */
async function startTour(name: string): Promise<void> {
  const tour = game.tours.get(`${SYSTEM_ID}.${name}`);
  await tour?.reset();
  await tour?.start();
}

/** One thing at a time: two quick clicks would each find no party, and roll one. */
let busy = false;

async function follow(event: MouseEvent, leave?: () => unknown): Promise<void> {
  const pressed = closest(event.target, ".cs-welcome button");
  if (!pressed || busy) return;
  const { step, tour, world } = pressed.dataset;
  if (world) return void (await game.settings.set(SYSTEM_ID, "livingWorld", world === "living"));
  busy = true;
  try {
    await leave?.();
    if (step) await firstSteps()[step]?.take();
    else if (tour) await startTour(tour);
    else await openRules("basics");
  } finally {
    busy = false;
  }
}

export async function drawWelcome(message: HTMLElement): Promise<void> {
  const content = message.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(TEMPLATE, welcomeView());
  content.addEventListener("click", (event) => void follow(event));
}

/** The card again, for when the chat is out of sight or has been cleared. */
class WelcomeWindow extends SwordWindow {
  static override DEFAULT_OPTIONS = {
    id: "curved-sword-welcome",
    window: { title: "CS.Welcome.open" },
    position: { width: 360 },
  };

  static override PARTS = { welcome: { template: TEMPLATE } };

  protected override view = welcomeView;

  protected override listen(element: HTMLElement): void {
    element.addEventListener("click", (event) => void follow(event, () => this.close()));
  }
}

export async function showWelcomeWindow(): Promise<void> {
  const open = foundry.applications.instances.get(WelcomeWindow.DEFAULT_OPTIONS.id);
  await (open ?? new WelcomeWindow()).render({ force: true });
}
