/** A raw key, an unfilled placeholder, a value that is missing or no word, or an id in place of a name. */
const UNWORDED =
  /CS\.[\w.-]+|\{\w+\}|\b(undefined|null|NaN|Infinity|true|false)\b|\[object|\bid\d{14}|\b[a-z]+[A-Z]\w+/;

export function flawIn(text: string): string | undefined {
  const [flaw] = UNWORDED.exec(text) ?? [];
  return flaw && `"${flaw}" in: ${text.replaceAll(/\s+/g, " ").slice(0, 300)}`;
}

/** All that a person can read or hear in an element, tooltips and labels too. */
export function wordsOf(root: Element | DocumentFragment): string {
  const labels = [...root.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "data-tooltip", "data-tooltip-text", "title", "alt"].flatMap(
      (name) => element.getAttribute(name) ?? [],
    ),
  );
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.textContent);
  return [...texts, ...labels].join(" ");
}
