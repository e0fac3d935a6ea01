/** A raw key, an unfilled placeholder, a value that is missing or no word, or an id in place of a name. */
const UNWORDED = /CS\.[\w.-]+|\{\w+\}|\b(undefined|null|NaN|Infinity)\b|\[object|\bid\d{14}|\b[a-z]+[A-Z]\w+/;

export function flawIn(words: string): string | undefined {
  const text = words.replaceAll(/\s+/g, " ");
  const found = UNWORDED.exec(text);
  return found
    ? `"${found[0]}" in: ${text.slice(Math.max(0, found.index - 80), found.index + 80)}`
    : undefined;
}

/** All that a person can read or hear in an element, tooltips and labels too. */
export function wordsOf(root: Element | DocumentFragment): string {
  const labels = [...root.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "data-tooltip-text", "title", "alt"].flatMap((name) => element.getAttribute(name) ?? []),
  );
  // Foundry translates this kind of tooltip as it shows it.
  const tooltips = [...root.querySelectorAll("[data-tooltip]")].map(({ dataset }) =>
    game.i18n.localize(dataset.tooltip),
  );
  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.textContent);
  return [...texts, ...labels, ...tooltips].join(" ");
}
