/** Runs in the page, and lists whatever overlaps, is clipped, scrolls or is too small to tap. */
export function faults(inset = 0) {
  const found: string[] = [];
  const name = (element: Element) =>
    `${element.tagName.toLowerCase()}.${element.className} "${element.textContent?.slice(0, 25)}"`;
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const box = (element: Element) => element.getBoundingClientRect();
  const spills = (inner: DOMRect, outer: Pick<DOMRect, "left" | "top" | "right" | "bottom">) =>
    Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom) >
    1;

  const parts = all(
    "main :is(button:not(.whole), .check, .name-tag, .marks, .open-hand, .prompt, .news, .notepad, .meal-name, .meal-status, .recipe, .discards, .victory h2, .cover h2, span.card)",
  );
  const frames = all(".seat, .counter, .strip, .player, .meal, .desk, .hand, .cover, .bar");
  const screen = { left: inset, top: inset, right: innerWidth - inset, bottom: innerHeight - inset };
  for (const group of [parts, frames]) {
    group.forEach((one, index) => {
      const a = box(one);
      if (spills(a, screen)) found.push(`${name(one)} is off the screen`);
      const frame = frames.find((frame) => frame !== one && frame.contains(one));
      if (frame && spills(a, box(frame))) found.push(`${name(one)} spills out of ${frame.className}`);
      for (const other of group.slice(0, index).filter((other) => !other.contains(one))) {
        const b = box(other);
        const shared = Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
        if (shared > 1) found.push(`${name(one)} overlaps ${name(other)}`);
      }
    });
  }
  for (const text of [...all("main .fit"), document.querySelector("main")!]) {
    if (text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth + 1)
      found.push(`${name(text)} is clipped`);
    if (text.textContent && parseFloat(getComputedStyle(text).fontSize) < 8)
      found.push(`${name(text)} is too small to read`);
  }
  const zone = Math.min(innerWidth, innerHeight) < 600 ? 64 : 88;
  for (const button of all("main button")) {
    const across = Math.min(box(button).width, box(button).height);
    if (across < (button.matches(".zone") ? zone : 44) - 0.1) found.push(`${name(button)} is only ${across} px across`);
  }
  if (document.body.textContent?.includes("⟦")) found.push("a message is missing");
  return found;
}
