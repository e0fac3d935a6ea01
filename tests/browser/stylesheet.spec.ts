import { readdirSync, readFileSync } from "node:fs";
import { must, TEODAR } from "./support/party.ts";
import { expect, test } from "./support/table.ts";

const SYSTEM = "systems/curved-sword";
const [STYLES] = JSON.parse(readFileSync("system.json", "utf8")).styles;
const STYLESHEET = STYLES.src ?? STYLES;
const css = () => readFileSync(`dist/curved-sword/${STYLESHEET}`, "utf8");

const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

const matchesIn = (files: string[], pattern: RegExp): string[] =>
  files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(pattern)].map(([, found]) => found));

/** Runs in the page: each rule that could reach outside our root class. */
function leaksIn(text: string): string[] {
  const isOurs = (selector: string) =>
    /^(:where\()?\.curved-sword(?![\w-])(?!\S* [+~])/.test(selector.trim());
  const selectorsOf = ({ selectorText }: CSSStyleRule): string[] => {
    let depth = 0;
    const marked = selectorText.replace(/[(),]/g, (sign) => {
      depth += { "(": 1, ")": -1 }[sign] ?? 0;
      return sign === "," && depth === 0 ? "\n" : sign;
    });
    return marked.split("\n");
  };
  const leaks = (rule: CSSRule): string[] => {
    if (rule instanceof CSSFontFaceRule)
      return rule.style.fontFamily.includes("Curved Sword") ? [] : [rule.cssText];
    if (rule instanceof CSSKeyframesRule) return rule.name.startsWith("cs-") ? [] : [rule.name];
    if (rule instanceof CSSConditionRule) return [...rule.cssRules].flatMap(leaks);
    if (!(rule instanceof CSSStyleRule)) return [rule.cssText];
    if ([...rule.style].every((property) => property.startsWith("--cs-"))) return [];
    return selectorsOf(rule).filter((selector) => !isOurs(selector));
  };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].flatMap(leaks);
}

test("our styles reach nothing outside our own windows and cards", async ({ page }) => {
  const leaky =
    ".curved-sword p, p { color: red } .curved-sword + div { color: red } @media print { a { top: 0 } }";
  expect(await page.evaluate(leaksIn, leaky)).toEqual([" p", ".curved-sword + div", "a"]);
  expect(await page.evaluate(leaksIn, css())).toEqual([]);
});

test("under a route prefix, no font, picture, icon or template is missing", async ({ table, request }) => {
  const [scripts, templates] = [filesIn("src", ".ts"), filesIn("templates", ".hbs")];
  const iconTables = scripts.filter((file) => file.endsWith("icons.ts"));
  const icons = [
    ...matchesIn(templates, /cs-icon "([\w-]+)"/g),
    ...matchesIn(scripts, /\bicon: "(?!fa-)([\w-]+)"/g),
    ...matchesIn(iconTables, /: "([\w-]+)"/g),
  ];
  const kinds = [
    [...css().matchAll(/url\("?([^")]+)/g)].map(([, path]) => path),
    icons.map((name) => `assets/icons/${name}.svg`),
    matchesIn(scripts, /\btemplate\("([\w/-]+)"\)/g).map((name) => `templates/${name}.hbs`),
    matchesIn(scripts, /\bsystemPath\("([^"]+\.\w+)"\)/g),
  ];
  const missing: string[] = [];
  for (const paths of kinds) {
    expect(paths).not.toEqual([]);
    for (const path of new Set(paths)) {
      const address = new URL(path, `${table.address}${SYSTEM}/${STYLESHEET}`);
      if (!(await request.head(address.href)).ok()) missing.push(path);
    }
  }
  expect(missing).toEqual([]);
});

test("nothing of ours moves for someone who asks for less motion", async ({ table }) => {
  const gm = await table.open("gm", { world: "sample" });
  await must(gm, "endDay");
  const sheet = await gm.openSheet(TEODAR);
  await gm.addStyleTag({ content: "@layer elsewhere { * { transition: color 1s; animation: spin 1s } }" });
  await expect(sheet).toBeVisible();
  const moving = () =>
    gm.evaluate(() =>
      [...document.querySelectorAll(".curved-sword *")].some((element) => {
        const { transitionDuration, animationName } = getComputedStyle(element);
        return transitionDuration !== "0s" || animationName !== "none";
      }),
    );
  expect(await moving()).toBe(false);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  expect(await moving()).toBe(true);
});
