// Keeps the page alive under a browser's translator, which swaps text nodes for <font> elements while Preact goes
// on writing to the nodes that it made.

/** For each translated element: the words of its own text nodes, which stand empty beside the translation. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

export function survivePageTranslation(root: HTMLElement): void {
  new MutationObserver((records, observer) => {
    const targetsWith = (change: "addedNodes" | "removedNodes"): Set<Node> =>
      new Set(
        records.filter((record) => [...record[change]].some(isTranslation)).map(({ target }) => target),
      );
    const [translated, reverted] = [targetsWith("addedNodes"), targetsWith("removedNodes")];
    const written = new Set(records.map(({ target }) => target));
    for (const record of records) if (reverted.has(record.target)) dropCopies(record);
    // Last first, so that each node's old neighbour is back in place before it.
    for (const record of records.reverse()) {
      const { target } = record;
      if (translated.has(target)) keepTextNodes(record);
      else dropTranslation(target instanceof Text ? target.parentNode : target, written);
    }
    observer.takeRecords();
  }).observe(root, { subtree: true, childList: true, characterData: true });
}

function keepTextNodes({ target, removedNodes, nextSibling }: MutationRecord): void {
  if ((target as Element).closest("font")) return;
  const words = originals.get(target) ?? new Map<Text, string>();
  originals.set(target, words);
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    if (!words.has(node)) words.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

/** "Show original" may bring back copies of the text nodes, which would stand beside the page's own. */
function dropCopies({ target, addedNodes }: MutationRecord): void {
  const words = originals.get(target);
  for (const node of addedNodes) if (words && node instanceof Text && !words.has(node)) node.remove();
}

/** The element has changed, so it shows its own words until the translator comes to it again. */
function dropTranslation(element: Node | null, written: Set<Node>): void {
  const words = element && originals.get(element);
  if (!words) return;
  originals.delete(element);
  for (const [node, text] of words) if (!written.has(node)) node.data = text;
  for (const child of [...element.childNodes].filter(isTranslation)) child.remove();
}
