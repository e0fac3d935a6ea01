import { icon, INK, shifted } from "./ink.ts";

export const FACES = {
  display: { family: "Curved Sword Display", fallback: "Georgia, serif", file: "eczar", size: 14 },
  text: { family: "Curved Sword Text", fallback: "sans-serif", file: "source-sans-3", size: 12 },
} as const;

type Face = keyof typeof FACES;

const LONGEST_LABEL = 26;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

function fontOf(face: Face): string {
  const { family, fallback, size } = FACES[face];
  return `600 ${size}px '${family}', ${fallback}`;
}

/** Plates are cut to fit their words, so the fonts must be here first. */
export function loadFaces(): Promise<unknown> {
  return Promise.all([document.fonts.load(fontOf("display")), document.fonts.load(fontOf("text"))]);
}

export function widthOf(text: string, face: Face): number {
  if (!ruler) return 0;
  ruler.font = fontOf(face);
  return Math.ceil(ruler.measureText(text).width);
}

/** Anyone's words, as text. XML cannot hold control characters or half a surrogate pair at all. */
export function escaped(text: string): string {
  return foundry.utils.escapeHTML(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " "));
}

export function lettered(text: string, face: Face, colour: string, setting = ""): string {
  const { family, fallback, size } = FACES[face];
  return `<text ${setting} font-family="'${family}', ${fallback}" font-size="${size}" font-weight="600" fill="${colour}">${escaped(text)}</text>`;
}

export interface PlateLook {
  face?: Face;
  fill?: string;
  colour?: string;
  edge?: "solid" | "dashed";
  /** One of the map's icons, before the words. */
  sign?: string;
}

const SIGN_SIZE = 12;

function shortened(words: string): string {
  const letters = [...words];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : words;
}

export function plateWidth(words: string, { face = "text", sign }: PlateLook = {}): number {
  return widthOf(shortened(words), face) + 14 + (sign ? SIGN_SIZE : 0);
}

/** A label on its plate, whose top is `y` below the origin. */
export function plate(words: string, y: number, look: PlateLook = {}): string {
  const { face = "text", fill = INK.plate, colour = fill === INK.plate ? INK.text : INK.plate } = look;
  const [text, width] = [shortened(words), plateWidth(words, look)];
  const edge = look.edge
    ? ` stroke="${colour}"${look.edge === "dashed" ? ' stroke-dasharray="3 2"' : ""}`
    : "";
  const rect = `<rect x="${-width / 2}" y="${y}" width="${width}" height="19" rx="${face === "display" ? 3 : 9.5}" fill="${fill}"${edge}/>`;
  const sign = look.sign ? shifted(11 - width / 2, y + 9.5, icon(look.sign, SIGN_SIZE, colour)) : "";
  const setting = `${sign && `x="${SIGN_SIZE / 2}" `}y="${y + 14}" text-anchor="middle"`;
  const label = rect + sign + lettered(text, face, colour, setting);
  return text === words ? label : `<g><title>${escaped(words)}</title>${label}</g>`;
}

/** Someone's picture in a circle about the origin. */
export function portrait(img: string, radius: number, ground: string): string {
  const square = `x="${-radius}" y="${-radius}" width="${2 * radius}" height="${2 * radius}"`;
  return `<circle r="${radius}" fill="${ground}"/><image href="${escaped(img)}" ${square} preserveAspectRatio="xMidYMin slice" clip-path="circle(50%) fill-box"/>`;
}
