type Callback = (...args: never[]) => unknown;

interface Listener {
  id: number;
  callback: Callback;
  once: boolean;
}

const DEPRECATED = new Set(["renderChatMessage"]);
const listeners = new Map<string, Listener[]>();
let lastId = 0;

/** Runs someone else's code, so that its failure is reported and stops nothing else. */
export function guarded<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function run(hook: string, { id, callback, once }: Listener, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  return guarded(() => callback(...(args as never[])));
}

export const Hooks = {
  on(hook: string, callback: Callback, { once = false } = {}): number {
    if (DEPRECATED.has(hook)) throw new Error(`The ${hook} hook is deprecated.`);
    listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, callback, once }]);
    return lastId;
  },

  once: (hook: string, callback: Callback): number => Hooks.on(hook, callback, { once: true }),

  off(hook: string, which: number | Callback): void {
    const others = listeners.get(hook)?.filter(({ id, callback }) => id !== which && callback !== which);
    listeners.set(hook, others ?? []);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listeners.get(hook) ?? []) run(hook, listener, args);
    return true;
  },

  /** Stops at the first listener that returns `false`. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (listeners.get(hook) ?? []).every((listener) => run(hook, listener, args) !== false),
};
