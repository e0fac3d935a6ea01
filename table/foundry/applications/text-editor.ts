import { asData, type Data } from "../../common/data.ts";
import { h, icon, parseHTML } from "../../common/dom.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { fromUuid } from "../documents/uuid.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid, label]) {
    const target = await fromUuid(uuid);
    const attributes = {
      "data-link": true,
      "data-uuid": uuid,
      "data-type": target?.documentName,
      draggable: "true",
    };
    const name = label ?? target?.name ?? uuid;
    return h(
      "a",
      { class: target ? "content-link" : "content-link broken", ...attributes },
      icon(target ? "link" : "link-slash"),
      name,
    );
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function enrich(root: Node, { pattern, enricher }: Enricher, options: Data): Promise<void> {
  for (const text of textNodes(root)) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

export const TextEditor = {
  async enrichHTML(html: string | null | undefined, options: Data = {}): Promise<string> {
    const content = parseHTML(html ?? "");
    if (!options.secrets)
      for (const secret of content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [contentLinks, ...CONFIG.TextEditor.enrichers])
      await enrich(content, enricher, options);
    return h("div", {}, content).innerHTML;
  },

  /** Gives an empty object for a drop that is not JSON. */
  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};
