// Building blocks. Log text reaches the page through text nodes only.

const HIDDEN = /([^\P{Cc}\n\t\r]|[\p{Cf}\p{Cs}\u2028\u2029\u{E0100}-\u{E01EF}])/u;
const CONTEXT = 140;

// Characters that hide or reorder text are shown by their code.
function visible(text) {
  return String(text).split(HIDDEN).map((piece, index) => {
    if (index % 2 === 0) return document.createTextNode(piece);
    const code = piece.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
    return h("span", { class: "hidden-character" }, `U+${code}`);
  });
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "onclick") node.addEventListener("click", value);
    else if (value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) node.append(child);
    else if (child !== null && child !== undefined && child !== false) {
      for (const piece of visible(child)) node.append(piece);
    }
  }
  return node;
}

const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const chip = (label, tone = label) => h("span", { class: `chip ${tone}` }, label);

function put(id, ...children) {
  const node = document.getElementById(id);
  node.replaceChildren();
  fill(node, {}, children);
}

// Spans count code points, and JavaScript strings count UTF-16 units: hence Array.from.
function highlighted(text, region, marks, whole) {
  const points = Array.from(text);
  const cut = (start, end) => points.slice(start, end).join("");
  if (!region) {
    return whole || points.length <= 3 * CONTEXT ? [text] : [cut(0, 3 * CONTEXT), " …"];
  }
  const [start, end] = region;
  const inside = [];
  let at = start;
  for (const [from, to] of marks) {
    inside.push(cut(at, from), h("mark", {}, cut(from, to)));
    at = to;
  }
  inside.push(cut(at, end));
  const first = whole ? 0 : Math.max(0, start - CONTEXT);
  const last = whole ? points.length : Math.min(points.length, end + CONTEXT);
  return [
    first > 0 && "… ",
    cut(first, start),
    h("span", { class: "region" }, inside),
    cut(end, last),
    last < points.length && " …",
  ];
}

function table(heads, rows) {
  const line = (cell, values) => h("tr", {}, values.map((value) => h(cell, {}, value)));
  return h("div", { class: "card" }, h("table", {}, line("th", heads), rows.map((row) => line("td", row))));
}
