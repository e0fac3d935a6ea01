import Handlebars from "handlebars";
import { messageOf, type Data } from "../../common/data.ts";
import { fetchText } from "../core/routes.ts";

const CORE = import.meta.glob<string>("./templates/**/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

/** Loads a template once, and registers it as a partial under `id`. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const load = async () =>
    Handlebars.compile(CORE[`./${path}`] ?? (await fetchText(path)), { preventIndent: true });
  const loading = compiled.get(path) ?? load();
  compiled.set(path, loading);
  Handlebars.registerPartial(id, await loading);
  return loading;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, RUNTIME_OPTIONS);
  } catch (cause) {
    throw new Error(`${path} could not be rendered: ${messageOf(cause)}`, { cause });
  }
}
