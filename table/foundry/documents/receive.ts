import { capitalize } from "es-toolkit";
import { asList, deepClone, type Data } from "../../common/data.ts";
import { applyOperation } from "../../server/apply.ts";
import { COLLECTIONS, type Commit, type Operation } from "../../server/protocol.ts";
import { getDocumentClass, type DocumentName } from "../core/config.ts";
import { client, game } from "../core/game.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { showOperators } from "../data/operators.ts";
import { Actor } from "./actor.ts";
import { changes } from "./changes.ts";
import type { Document } from "./document.ts";
import { TokenDocument } from "./token.ts";
import { loadedDocument } from "./uuid.ts";

const lineOf = (document: Document | null): Document[] =>
  document ? [document, ...lineOf(document.parent)] : [];

/** Brings documents into line with their changed sources, and gives those whose applications must redraw. */
function refresh(
  name: DocumentName,
  parent: Document | null,
  touched: Document[],
  action: string,
): Document[] {
  const line = lineOf(parent);
  const root = line.find((document) => document instanceof TokenDocument) ?? line.at(-1);
  const stored = asList(client.world[COLLECTIONS[name]]);
  if (root) root.reset();
  else if (action === "create") game.collections.get(name)?.followGrowth(stored);
  else if (action === "delete") game.collections.get(name)?.follow(stored);
  const resetByRoot = root instanceof TokenDocument || root?.metadata.preparesChildren;
  if (action === "update" && !resetByRoot) for (const document of touched) document.reset();
  const bases = (root ? [root] : touched).filter((document) => document instanceof Actor);
  const dependants = bases.flatMap((actor) => actor.getDependentTokens().filter((token) => !token.actorLink));
  for (const token of dependants) token.reset();
  return [...line, ...dependants.flatMap((token) => token.actor ?? [])];
}

function notify(
  document: Document,
  action: Operation["action"],
  entry: Data,
  options: Data,
  userId: string,
): void {
  const hook = action + document.documentName;
  if (action === "update") {
    const changed = showOperators(entry);
    guarded(() => document._onUpdate(changed, options, userId));
    Hooks.callAll(hook, document, changed, options, userId);
    return;
  }
  guarded(() =>
    action === "create" ? document._onCreate(entry, options, userId) : document._onDelete(options, userId),
  );
  Hooks.callAll(hook, document, options, userId);
}

function receiveOperation(operation: Operation, userId: string): Document[] {
  const { action, documentName, parentUuid, entries } = operation;
  if (documentName === "File") {
    applyOperation(client.world, operation);
    return [];
  }
  const parent = loadedDocument(parentUuid);
  const find = ({ _id }: Data) => loadedDocument([parentUuid, documentName, _id].filter(Boolean).join("."));
  const before = entries.map(find);
  applyOperation(client.world, operation);
  const affected = refresh(
    documentName,
    parent,
    before.filter((document) => document !== null),
    action,
  );
  const found = action === "create" ? entries.map(find) : before;
  const documents = found.filter((document) => document !== null);

  const options = { ...operation.options, parent };
  entries.forEach((entry, index) => found[index] && notify(found[index], action, entry, options, userId));
  const details = action === "delete" ? entries.map(({ _id }) => _id) : entries.map(showOperators);
  for (const ancestor of lineOf(parent)) {
    const method = `_on${capitalize(action)}DescendantDocuments` as const;
    guarded(() => ancestor[method](parent, COLLECTIONS[documentName], documents, details, options, userId));
  }
  void getDocumentClass(documentName)[`_on${capitalize(action)}Operation`](
    documents,
    options,
    game.users.get(userId),
  );

  if (operation.options.render !== false) {
    const renderContext = action + documentName;
    if (action === "update")
      for (const document of documents)
        document.render(false, {
          renderContext,
          renderData: showOperators(entries[found.indexOf(document)] ?? {}),
        });
    for (const document of affected) document.render(false, { renderContext, renderData: details });
  }
  changes.dispatchEvent(new CustomEvent(documentName));
  return documents;
}

/** The steps that run on every client. */
export const receive = ({ operations, userId }: Commit): Document[][] =>
  deepClone(operations).map((operation) => receiveOperation(operation, userId));
