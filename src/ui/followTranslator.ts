import { options } from 'preact';

/** An element whose text a translator has replaced. */
interface Translated {
  /** Its children as Preact knows them. */
  readonly own: readonly Node[];
  /** What its text nodes said. */
  readonly words: Map<Node, string>;
  standIns: readonly ChildNode[];
}

/** An element's children as they were before these changes to it. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    const added = new Set(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

/**
 * A browser's translator swaps text nodes for its own, and Preact would go on writing to those
 * that have left the page. This puts each back, emptied, to hold its place. When Preact next
 * changes that element, its words return and the translation goes, for the translator to redo.
 */
export function followTranslator(root: HTMLElement): void {
  const translated = new WeakMap<Node, Translated>();
  const observer = new MutationObserver(hearOutsider);

  function restore(parent: Node, changed: ReadonlySet<Node>): void {
    const entry = translated.get(parent);
    if (!entry) return;
    translated.delete(parent);
    for (const standIn of entry.standIns)
      standIn.replaceWith(...entry.own.filter((node) => standIn.contains(node)));
    for (const [text, words] of entry.words) if (!changed.has(text)) text.nodeValue = words;
  }

  function hearOwn(records: readonly MutationRecord[]): void {
    const changed = new Set(records.map(({ target }) => target));
    for (const node of changed) {
      const parent = node instanceof Text ? node.parentNode : node;
      if (parent) restore(parent, changed);
    }
    observer.takeRecords();
  }

  function holdPlaces(parent: Node, records: readonly MutationRecord[]): void {
    const changes = records.filter(({ target }) => target === parent);
    const known = translated.get(parent);
    const own = known?.own ?? childrenBefore(parent, changes);
    const texts = own.filter((node) => node instanceof Text);
    if (!known && texts.every((text) => text.parentNode === parent)) return;
    // Neighbouring texts may have been joined into one before they were swapped.
    const wordsOf = (text: Text): string =>
      records.find(({ target }) => target === text)?.oldValue ?? text.data;
    const words = known?.words ?? new Map(texts.map((text) => [text, wordsOf(text)]));
    let next: Node | null = null;
    for (const node of own.toReversed()) {
      if (node instanceof Text && node.parentNode !== parent) {
        node.data = '';
        parent.insertBefore(node, next);
      }
      if (node.parentNode === parent) next = node;
    }
    const standIns = [...parent.childNodes].filter((node) => !own.includes(node));
    translated.set(parent, { own, words, standIns });
    // The translation has been turned off.
    if (known?.standIns.length && standIns.length === 0) restore(parent, new Set());
  }

  /** Between renders only a translator moves nodes, but a signal may rewrite its text. */
  function hearOutsider(records: readonly MutationRecord[]): void {
    const moves = records.filter(({ type }) => type === 'childList');
    const parents = new Set(moves.map(({ target }) => target));
    for (const parent of parents) holdPlaces(parent, records);
    hearOwn(
      records.filter(
        ({ target }) => !parents.has(target) && !parents.has(target.parentNode ?? target),
      ),
    );
  }

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      hearOutsider(observer.takeRecords());
      render();
      hearOwn(observer.takeRecords());
    });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
