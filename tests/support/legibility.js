// Evaluated in the page by legibility.py.
// A person's name may be 24 letters long, so where it has the class `name` it may end in an ellipsis.
(smallest) => {
  const faults = [],
    lines = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const boxesOf = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0.5 && box.height > 0.5);
  };
  const scaleOf = (element) => {
    let scale = 1;
    for (let each = element; each; each = each.parentElement) {
      const style = getComputedStyle(each),
        { a, b } = new DOMMatrix(style.transform);
      scale *= Math.hypot(a, b) * (Number.parseFloat(style.scale) || 1);
    }
    const drawn = element.getScreenCTM?.();
    return drawn ? Math.hypot(drawn.a, drawn.b) : scale;
  };
  while (texts.nextNode()) {
    const node = texts.currentNode,
      element = node.parentElement,
      words = node.data.trim();
    const shown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!words || !shown || element.closest(".unseen, option, noscript")) continue;
    const fault = (kind) =>
      faults.push(`${kind}: "${words.slice(0, 30)}" in ${element.closest("[class]")?.getAttribute("class")}`);
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < smallest - 0.05) fault(`${size.toFixed(1)} px`);

    // A line's box is taller than its letters.
    const slack = size * 0.3,
      name = element.closest(".name");
    let boxes = boxesOf(node, 0, node.length).map(({ left, right, top, bottom, width, height }) =>
      width < height && words.length > 2
        ? { left: left + slack, right: right - slack, top, bottom }
        : { left, right, top: top + slack, bottom: bottom - slack },
    );
    let scrolls = false,
      pinned = false;
    const keepWithin = (edge, across, down, quietly) => {
      const cut = (box) =>
        (across && (box.left < edge.left - 1 || box.right > edge.right + 1)) ||
        (down && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1));
      if (!quietly && boxes.some(cut)) fault("cut off");
      boxes = boxes.map((box) => ({
        left: Math.max(box.left, edge.left),
        right: Math.min(box.right, edge.right),
        top: Math.max(box.top, edge.top),
        bottom: Math.min(box.bottom, edge.bottom),
      }));
    };
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflowX, overflowY, contain, position } = getComputedStyle(each);
      const clips = (overflow) => /hidden|clip/.test(overflow) || /strict|paint|content/.test(contain);
      if (overflowX !== "visible" || overflowY !== "visible" || clips(""))
        keepWithin(
          each.getBoundingClientRect(),
          !scrolls && clips(overflowX),
          !scrolls && clips(overflowY),
          each === name,
        );
      scrolls ||= /auto|scroll/.test(overflowX + overflowY);
      pinned ||= position === "fixed" || position === "sticky";
    }
    const page = {
      left: 0,
      right: innerWidth,
      top: pinned ? 0 : -Infinity,
      bottom: pinned ? innerHeight : Infinity,
    };
    keepWithin(page, !scrolls, !scrolls, false);
    if (name && name.scrollWidth > name.clientWidth + 1 && name.clientWidth < 2.5 * size)
      fault("no room for a name");

    for (const word of node.data.matchAll(/\b(?:[A-Z][a-z']{1,9}|[a-z']{2,13})\b/g))
      if (!name && boxesOf(node, word.index, word.index + word[0].length).length > 1)
        fault("broken in mid-word");
    // What floats over a page may cover it, as a sticky bar or a bubble does.
    const layer = element.closest(".start, .starting, .summons, .request, .curtain, #toast, [data-floats]");
    for (const other of lines) {
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
      if (other.layer === layer && boxes.some((box) => other.boxes.some((its) => meet(box, its))))
        fault(`over "${other.words.slice(0, 20)}"`);
    }
    lines.push({ boxes, words, layer });
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return [...new Set(faults)];
};
