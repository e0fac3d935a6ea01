import { randomID } from "../common/data.ts";

/** Knows which users have a tab open. Each tab holds a lock, which the browser frees however the tab ends. */
export class Presence {
  readonly #tabs = new Set<string>();

  constructor(
    private readonly room: string,
    private readonly onChange: (userId: string, connected: boolean) => void,
  ) {}

  has(userId: string): boolean {
    return [...this.#tabs].some((tab) => tab.split("/")[1] === userId);
  }

  /** Gives this tab's name, for the others to watch. */
  async join(userId: string): Promise<string> {
    const own = [this.room, userId, randomID()].join("/");
    this.#tabs.add(own);
    if (!isSecureContext) throw new Error("It must be served from localhost or over HTTPS.");
    await new Promise((held, refused) =>
      navigator.locks.request(own, () => new Promise(held)).catch(refused),
    );
    const { held = [] } = await navigator.locks.query();
    for (const { name, mode } of held)
      if (mode === "exclusive" && name?.startsWith(`${this.room}/`)) this.watch(name);
    return own;
  }

  watch(tab: string): void {
    const userId = tab.split("/")[1];
    if (!userId || this.#tabs.has(tab)) return;
    const wasConnected = this.has(userId);
    this.#tabs.add(tab);
    if (!wasConnected) this.onChange(userId, true);
    void navigator.locks.request(tab, { mode: "shared" }, () => {
      this.#tabs.delete(tab);
      if (!this.has(userId)) this.onChange(userId, false);
    });
  }
}
