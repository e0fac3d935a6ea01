import { escape } from "es-toolkit";
import { messageOf } from "./common/data.ts";
import { region } from "./common/dom.ts";
import { session } from "./common/session.ts";
import { practiceTable } from "./control.ts";
import { ui } from "./foundry/core/game.ts";
import { becomeReady, startFoundry } from "./foundry/start.ts";
import { fillSampleWorld } from "./shell/sample-world.ts";
import { drawShell, prepareShell } from "./shell/shell.ts";
import { attempt } from "./shell/watch.ts";

async function main(): Promise<void> {
  Object.assign(globalThis, { practiceTable });
  await startFoundry(prepareShell);
  await attempt(fillSampleWorld);
  await drawShell();
  becomeReady();
  region("curtain").remove();
  for (const problem of session.problems) ui.notifications.warn(escape(problem));
}

main().catch((error: unknown) => {
  region("curtain").textContent = `The table could not start. ${messageOf(error)}`;
  console.error(error);
});
