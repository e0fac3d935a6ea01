// Playwright drives only its own build of Firefox, and its WebDriver BiDi channel sends a command that Firefox
// ESR does not know. So this speaks the little BiDi that a smoke test needs.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "../support/table.ts";

/** Node 20 has no WebSocket of its own. */
const { ws: WebSocket } = createRequire(import.meta.url)("playwright-core/lib/utilsBundle");

export const FIREFOX = process.env.FIREFOX_PATH;

/** With no host names and no proxy, Firefox's own services reach nothing. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "ui.prefersReducedMotion": 1,
};

/** Runs in the page: the middle of a button, once it shows and nothing covers it. */
function spotOf([within, name]: [string, string]) {
  const button = [...document.querySelectorAll<HTMLElement>(`${within} button`)].find(
    (it) =>
      it.checkVisibility() &&
      new RegExp(name).test(it.ariaLabel ?? it.textContent.replace(/\s+/g, " ").trim()),
  );
  if (!button) return null;
  const box = button.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return button.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export class FirefoxTab {
  readonly errors: string[] = [];
  readonly #answers = new Map<number, (answer) => void>();
  context = "";

  constructor(private readonly socket) {
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.params?.level === "error") this.errors.push(message.params.text);
      this.#answers.get(message.id)?.(message);
    });
  }

  async send(method: string, params: object) {
    const id = this.#answers.size + 1;
    const answered = new Promise((resolve) => this.#answers.set(id, resolve));
    this.socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await answered;
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  async open(url: string): Promise<void> {
    await this.send("session.new", { capabilities: {} });
    await this.send("session.subscribe", { events: ["log.entryAdded"] });
    const { context } = await this.send("browsingContext.create", { type: "tab" });
    this.context = context;
    await this.send("browsingContext.setViewport", { context, viewport: { width: 1366, height: 768 } });
    await this.send("browsingContext.navigate", { context, url, wait: "complete" });
    const isReady = () => this.evaluate(() => !document.querySelector("#curtain"));
    await expect.poll(isReady, { timeout: 60_000 }).toBe(true);
  }

  /** As Playwright's, for an argument and a result that are JSON. */
  async evaluate(work, argument?: unknown) {
    const { result, exceptionDetails } = await this.send("script.evaluate", {
      expression: `(async () => JSON.stringify([await (${work})(${JSON.stringify(argument)})]))()`,
      target: { context: this.context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value)[0];
  }

  settled = () => this.evaluate(() => practiceTable.settled());

  scriptDice = (...faces: number[]) => this.evaluate((list) => void practiceTable.scriptDice(list), faces);

  /** With the real mouse, on the first button under a selector whose name matches. */
  async click(within: string, name: RegExp): Promise<void> {
    let spot;
    const find = async () => {
      await this.settled();
      await this.evaluate(async () => void (await document.fonts.ready));
      return (spot = await this.evaluate(spotOf, [within, name.source]));
    };
    await expect.poll(find, `${name} in ${within}`).not.toBeNull();
    const actions = [
      { type: "pointerMove", ...spot },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    await this.send("input.performActions", {
      context: this.context,
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
  }

  async shows(within: string, text: string): Promise<void> {
    const read = () => this.evaluate((selector) => document.querySelector(selector)?.innerText ?? "", within);
    await expect.poll(read, within).toContain(text);
  }
}

export const test = base.extend<{ firefox: FirefoxTab }>({
  firefox: async ({ browserName: _browser }, use, info) => {
    const profile = info.outputPath("profile");
    await mkdir(profile, { recursive: true });
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    await writeFile(join(profile, "user.js"), lines);
    const flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile];
    const browser = spawn(FIREFOX, flags, { stdio: ["ignore", "ignore", "pipe"] });
    const ended = once(browser, "exit");
    try {
      let address;
      for await (const [line] of on(createInterface(browser.stderr), "line", { close: ["close"] }))
        if ((address = /BiDi listening on (\S+)/.exec(line)?.[1])) break;
      if (!address) throw new Error(`${FIREFOX} ended before it could be driven.`);
      const socket = new WebSocket(`${address}/session`);
      await once(socket, "open");
      const tab = new FirefoxTab(socket);
      await use(tab);
      socket.terminate();
      expect(tab.errors, "errors in the page").toEqual([]);
    } finally {
      browser.kill();
      await ended;
    }
  },
});
