// These run in the page, so each stands alone.

/** Text within `roots` that has less than 4.5:1 contrast with the colors behind it, in either theme. */
export async function faintText(roots: Element[]): Promise<string[]> {
  const CLEAR = "rgba(0, 0, 0, 0)";
  const known = new Map<string, number>();
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const paint = (color: string, opacity = 1) => {
    Object.assign(pen, { fillStyle: color, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
  };
  const luminance = () => {
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const hasWords = (element: Element) =>
    element.matches("input:not([type=checkbox], [type=radio]), select, textarea") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

  const contrastOf = (element: Element) => {
    const layers: CSSStyleDeclaration[] = [];
    for (let at = element; at; at = at.parentElement) layers.unshift(getComputedStyle(at));
    const fills = layers.map(({ backgroundColor }) => backgroundColor).filter((fill) => fill !== CLEAR);
    const opacity = layers.reduce((left, layer) => left * Number(layer.opacity), 1);
    const { color } = layers.at(-1);
    const key = [color, opacity, ...fills].join();
    if (!known.has(key)) {
      for (const fill of ["white", ...fills]) paint(fill);
      const behind = luminance();
      paint(color, opacity);
      known.set(key, Math.max(luminance() / behind, behind / luminance()));
    }
    return known.get(key);
  };

  const texts = roots
    .flatMap((root) => [...root.querySelectorAll(":not(svg *, .window-header *, .cs-unseen)")])
    .filter((element) => hasWords(element) && element.checkVisibility());
  const faults: string[] = [];
  // The sidebar has the other theme, so that neither can borrow from the other. The next look starts where this ends.
  const themes = game.settings.get("table", "windowTheme") === "dark" ? ["dark", "light"] : ["light", "dark"];
  for (const [windows, sidebar] of [themes, themes.toReversed()]) {
    await game.settings.set("table", "windowTheme", windows);
    await game.settings.set("table", "interfaceTheme", sidebar);
    const faint = texts.filter((text) => contrastOf(text) < 4.5);
    faults.push(...faint.map((text) => `"${text.textContent.trim()}" is faint in ${windows} on ${sidebar}`));
  }
  return faults;
}

/**
 * Text within `roots` that is cut off, spills from its button, is broken mid-word or needs scrolling sideways.
 * Only text that has a word of `typed` in it may be shortened or broken.
 */
export function clippedText(roots: Element[], typed: string): string[] {
  const SLACK = 1.5;
  const isTyped = (text: string) => typed.split(/\W/).some((word) => word.length > 6 && text.includes(word));
  const range = new Range();

  function faultOf(text: Text): string | undefined {
    range.selectNode(text);
    const ink = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const leading = parseFloat(getComputedStyle(text.parentElement).fontSize) * 0.45;
    let scrolls = false;
    for (let at = text.parentElement; at; at = at.parentElement) {
      const [style, box] = [getComputedStyle(at), at.getBoundingClientRect()];
      if (style.overflow === "visible" && !at.matches("button")) continue;
      const shortens = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      if (shortens && isTyped(at.textContent)) return undefined;
      if (ink.left < box.left - SLACK || ink.right > box.right + SLACK)
        return `too wide for .${at.classList[0]}`;
      scrolls ||= style.overflowY === "auto";
      if (!scrolls && (ink.top + leading < box.top || ink.bottom - leading > box.bottom))
        return `too tall for .${at.classList[0]}`;
    }
    if (isTyped(text.data)) return undefined;
    for (const { 0: word, index } of text.data.matchAll(/\w{2,}/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) return `broken in "${word}"`;
    }
    return undefined;
  }

  return roots.flatMap((root) => {
    const { left, top, right, bottom } = root.getBoundingClientRect();
    const isOff = Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > SLACK;
    const faults = [
      ...root.querySelectorAll(":not(svg *, .window-header *, .cs-unseen, .cs-unseen *, textarea)"),
    ]
      .filter((element) => element.checkVisibility())
      .flatMap((element) =>
        [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()),
      )
      .flatMap((text: Text) => {
        const fault = faultOf(text);
        return fault ? `"${text.data.trim()}" is ${fault}` : [];
      });
    return root.matches(".application") && isOff ? ["the window is off the screen", ...faults] : faults;
  });
}
