// Building and updating the page. Nothing here parses HTML, so users' text stays text.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const keyOf = (node) => node.dataset?.key ?? node.nodeName;

// Makes `parent` hold `wanted` while keeping the nodes that it has: a button that was
// replaced between press and release would swallow the click.
export function patch(parent, wanted) {
  const unused = [...parent.childNodes];
  const nodes = wanted.map((next) => {
    const index = unused.findIndex((old) => keyOf(old) === keyOf(next));
    return index < 0 ? next : update(unused.splice(index, 1)[0], next);
  });
  for (const node of unused) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function update(node, next) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== next.data) node.data = next.data;
    return node;
  }
  for (const { name } of [...node.attributes]) if (!next.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of next.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  const chosen = next.selectedIndex;
  patch(node, [...next.childNodes]);
  if (node.nodeName === "SELECT" && node !== document.activeElement) node.selectedIndex = chosen;
  return node;
}
