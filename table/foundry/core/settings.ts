import { deepClone, type Data } from "../../common/data.ts";
import { strictInstances } from "../../common/strict.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { DataField } from "../data/field.ts";
import type { Setting } from "../documents/plain-documents.ts";
import { getDocumentClass } from "./config.ts";
import { client, game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "user" | "client";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: DataField | ((value: unknown) => unknown);
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

/** Each user stands for a device of their own, so client settings are kept apart by user. */
const device = {
  unsaved: new Map<string, string>(),
  read(key: string): string | undefined {
    try {
      return localStorage.getItem(`${game.userId}.${key}`) ?? undefined;
    } catch {
      return this.unsaved.get(key);
    }
  },
  write(key: string, json: string): void {
    try {
      localStorage.setItem(`${game.userId}.${key}`, json);
    } catch {
      this.unsaved.set(key, json);
    }
  },
};

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.checked(value, {});
  const isPrimitive = type === String || type === Number || type === Boolean;
  return isPrimitive && value !== null && value !== undefined ? type(value) : value;
}

export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  get storage(): Map<string, unknown> {
    return new Map([["world", game.collections.get("Setting")]]);
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? device.read(config.id) : this.#stored(config)?.value;
    const value = cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
    return config.type instanceof DataField ? config.type.initialize(value, undefined) : value;
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const config = this.#config(namespace, key);
    const value = JSON.stringify(cast(config, deepClone(given)));
    if (config.scope === "client") {
      device.write(config.id, value);
      config.onChange?.(this.get(namespace, key), {}, game.userId);
      Hooks.callAll("clientSettingChanged", config.id, given, {});
      return given;
    }
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    const Setting = getDocumentClass("Setting");
    const stored = this.#stored(config);
    if (stored) await Setting.updateDocuments([{ _id: stored._id, value }]);
    else await Setting.create({ key: config.id, value, user: config.scope === "user" ? game.userId : null });
    return given;
  }

  /** Called on every client when a stored setting has changed. */
  changed({ key, user }: Setting, options: Data, userId: string): void {
    const config = this.settings.get(key);
    if (config && (!user || user === game.userId)) {
      config.onChange?.(this.get(config.namespace, config.key), options, userId);
    }
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Data | undefined {
    const owner = scope === "user" ? game.userId : null;
    return (client.world.settings as Data[]).findLast(({ key, user }) => key === id && user === owner);
  }
}

strictInstances(Settings);
