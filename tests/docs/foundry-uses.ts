import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { groupBy, maxBy } from "es-toolkit";
import ts from "typescript";

const DOM = readFileSync(join(dirname(ts.getDefaultLibFilePath({})), "lib.dom.d.ts"), "utf8");
const NOT_FOUNDRY = new Set([
  ...Object.getOwnPropertyNames(globalThis),
  ...DOM.match(/(?<=^declare (?:var|function|namespace) )\w+/gm),
]);

/** What every collection has. */
const COLLECTION = new Set(["get", "getName", "has", "find", "filter", "some", "map", "contents", "size"]);

const unwrapped = (node) =>
  ts.isAsExpression(node) || ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)
    ? unwrapped(node.expression)
    : node;

function nodesOf(node, found = []) {
  found.push(node);
  const isType = (child) => ts.isTypeNode(child) && !ts.isExpressionWithTypeArguments(child);
  ts.forEachChild(
    node,
    (child) => void (isType(child) || ts.isInterfaceDeclaration(child) || nodesOf(child, found)),
  );
  return found;
}

/** As far as the class or function of `foundry.*`, and two members deep elsewhere. */
function shortened(path) {
  const isClass = (name) => /^[A-Z]/.test(name) || name === "instances";
  if (path[0] === "foundry") return path.slice(0, path.findIndex(isClass) + 1 || undefined).join(".");
  const depth = ["game", "ui", "CONFIG"].includes(path[0]) ? 3 : 2;
  return path
    .slice(0, depth)
    .filter((name, place) => place < 2 || ["settings", "i18n"].includes(path[1]) || !COLLECTION.has(name))
    .join(".");
}

/** Gives the way to find where a variable is declared, in the nearest block round its use. */
function declarationsIn(nodes) {
  const declares = (node) =>
    node.name &&
    !ts.isPropertyAccessExpression(node) &&
    !ts.isObjectLiteralElement(node) &&
    !ts.isClassElement(node);
  const named = groupBy(nodes.filter(declares), ({ name }) => `$${name.text}`);
  const scopeOf = (node) =>
    ts.findAncestor(
      node.parent,
      (outer) =>
        ts.isBlock(outer) || ts.isSourceFile(outer) || ts.isFunctionLike(outer) || ts.isForOfStatement(outer),
    );
  return (use) => {
    const visible = (named[`$${use.text}`] ?? []).filter(
      (node) => scopeOf(node).pos <= use.pos && use.end <= scopeOf(node).end,
    );
    return maxBy(visible, (node) => scopeOf(node).pos);
  };
}

function globalsIn(nodes) {
  const declarationOf = declarationsIn(nodes);

  /** The path from a global of Foundry's to this value, also through `const { fields } = foundry.data`. */
  function pathOf(wrapped) {
    const node = wrapped && unwrapped(wrapped);
    const under = (owner, name) => owner && [...owner, name.getText()];
    if (!node) return undefined;
    if (ts.isPropertyAccessExpression(node)) return under(pathOf(node.expression), node.name);
    if (ts.isBindingElement(node)) {
      const { parent: holder } = node.parent;
      const source =
        ts.isVariableDeclaration(holder) && ts.isObjectBindingPattern(node.parent) && holder.initializer;
      return under(pathOf(source || undefined), node.propertyName ?? node.name);
    }
    if (!ts.isIdentifier(node) || NOT_FOUNDRY.has(node.text)) return undefined;
    const declaration = declarationOf(node);
    if (!declaration) return [node.text];
    const path = ts.isBindingElement(declaration) ? pathOf(declaration) : undefined;
    return path?.[0] === "foundry" ? path : undefined;
  }

  const isName = (node) => [node.parent.name, node.parent.propertyName, node.parent.label].includes(node);
  const paths = nodes
    .filter((node) => !ts.isIdentifier(node) || !isName(node))
    .map(pathOf)
    .filter(Boolean);
  return paths.map(shortened);
}

/** Every string that a hook's name can be, where it is made in a loop over a list. */
function stringsOf(wrapped, declarationOf) {
  const node = unwrapped(wrapped);
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isArrayLiteralExpression(node))
    return node.elements.flatMap((each) => stringsOf(each, declarationOf));
  if (ts.isCallExpression(node) && node.expression.getText() === "keysOf")
    return stringsOf(node.arguments[0], declarationOf);
  if (ts.isObjectLiteralExpression(node)) return node.properties.map(({ name }) => name.getText());
  if (ts.isConditionalExpression(node))
    return [node.whenTrue, node.whenFalse].flatMap((each) => stringsOf(each, declarationOf));
  if (ts.isTemplateExpression(node)) {
    const extended = (starts, { expression, literal }) =>
      starts.flatMap((start) =>
        stringsOf(expression, declarationOf).map((middle) => start + middle + literal.text),
      );
    return node.templateSpans.reduce(extended, [node.head.text]);
  }
  const declaration = declarationOf(node);
  const source = declaration?.initializer ?? declaration?.parent.parent.expression;
  if (!source) throw new Error(`Cannot tell which hook \`${node.getText()}\` names.`);
  return stringsOf(source, declarationOf);
}

function hooksIn(nodes) {
  return nodes
    .filter((node) => ts.isCallExpression(node) && /^Hooks\.on(ce)?$/.test(node.expression.getText()))
    .flatMap((call) => stringsOf(call.arguments[0], declarationsIn(nodes)))
    .filter((hook) => !hook.startsWith("curvedSword."));
}

/** A member is Foundry's if it is named as only Foundry's are, or overrides one that no class of ours brings in. */
function overridesIn(nodes) {
  const members = nodes.filter((node) => ts.isClassElement(node) && node.name && ts.isClassLike(node.parent));
  const overrides = (member) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Override;
  const ours = new Set(members.filter((member) => !overrides(member)).map(({ name }) => name.getText()));
  return members
    .map(({ name }) => name.getText())
    .filter((name) => /^_|_PARTS$/.test(name) || !ours.has(name));
}

/** The names of Foundry's that this code uses: globals and their members, hooks, and what it overrides. */
export function foundryUses(sources: string[]): string[] {
  const files = sources.map((text) => nodesOf(ts.createSourceFile("", text, ts.ScriptTarget.Latest, true)));
  const names = new Set([
    ...files.flatMap(globalsIn),
    ...files.flatMap(hooksIn),
    ...overridesIn(files.flat()),
  ]);
  return [...names].filter((name) => ![...names].some((other) => other.startsWith(`${name}.`))).sort();
}

/** The rules are compiled without Foundry, and so can use none of it. */
export const systemSources = (): string[] =>
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.startsWith("rules"))
    .map((file) => readFileSync(join("src", file), "utf8"));
