// Keeps live text alive under "Translate this page". A browser's translator swaps each text node for
// a `font` element, and the app goes on writing to the node that it knows. So a node that is written
// to takes its place back, and is translated again.

/** @type {WeakMap<Node, Element>} For a text node, what stands in its place. */
const standIns = new WeakMap();
/** @type {WeakMap<Element, Text[]>} A translator may join neighbouring nodes. */
const originals = new WeakMap();

/** @param {Node} text */
function restoreOriginal(text) {
  const standIn = standIns.get(text);
  if (!text.parentNode) standIn?.replaceWith(...(originals.get(standIn) ?? []));
}

const rewrites = new MutationObserver((changes) => {
  for (const { target } of changes) restoreOriginal(target);
});

/** @param {MutationRecord} change */
function noteSwap({ addedNodes, removedNodes, previousSibling, nextSibling }) {
  const isStandIn = /** @returns {node is Element} */ (/** @type {Node | null} */ node) =>
    node?.nodeName === "FONT";
  const standIn = [...addedNodes, previousSibling, nextSibling].find(isStandIn);
  if (!standIn) return;
  for (const text of removedNodes) {
    if (!(text instanceof Text) || text.isConnected) continue;
    standIns.set(text, standIn);
    originals.set(standIn, [...(originals.get(standIn) ?? []), text]);
    rewrites.observe(text, { characterData: true });
    text.remove = () => {
      restoreOriginal(text);
      Text.prototype.remove.call(text);
    };
  }
}

new MutationObserver((changes) => changes.forEach(noteSwap)).observe(document, {
  childList: true,
  subtree: true,
});
