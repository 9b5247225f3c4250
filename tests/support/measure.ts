/** Runs in the page, and lists whatever overlaps, is clipped, broken or covered, or is too small to tap. */
export function faults(inset = 0) {
  const found: string[] = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main")!;
  const name = (element: Element) =>
    `${element.tagName.toLowerCase()}.${element.className} "${element.textContent?.slice(0, 25)}"`;
  const all = (selector: string) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const isShown = (element: Element) => getComputedStyle(element).clipPath === "none";
  const box = (element: Element) => element.getBoundingClientRect();
  const scroller = (element: Element) =>
    element.closest(
      ".presents, .toy-box > div, .pantry, .board, .kitchen-choice, .page-body, .hosting, .dialog-body, .home, .story, .inside",
    );
  const scrolls = (element: Element) => scroller(element) !== null;
  const spills = (element: Element, outer: Pick<DOMRect, "left" | "top" | "right" | "bottom">) => {
    const { left, top, right, bottom } = box(element);
    const down = scrolls(element) ? 0 : Math.max(outer.top - top, bottom - outer.bottom);
    const across = element.closest(".presents, .toy-box > div, .pantry, .kitchen-choice")
      ? 0
      : Math.max(outer.left - left, right - outer.right);
    return Math.max(across, down) > 1;
  };

  // A face on a cloche lies over the hand, and a phone's plate where a button may come.
  // So do listed meals over the players, while one is to be chosen, and a knock over the tickets.
  // A plate's meal and tools are round, and only the corners of their boxes meet its helpings'.
  // In a diner, anything may be put in front of anything else.
  const lieOver = (one: Element) =>
    one.matches(
      ".own-diner .room *, .the-meal, .plate-tools > *, .on-the-cloche, .platter[data-long] > *, [data-listed] > :has(.whole), main:has(.knock) .meal-name",
    ) || !isShown(one);

  const parts = all(
    "button:not(.whole, .card), input, select, .check, .name-tag, .prompt, .knock, .news, .notepad, .meal-name, .platter > div, .discards, .victory h2, .feast .card, .shown-cards, .how-near, .medal, .citation, .place, :is(.player, .named, .placing, .shown-hand > div) > .name, .figure",
  );
  const frames = all(
    ".seat, .counter, .strip, .player, .meal, .verbs, .victory, .placed.hand, .bar, .sheet, .shown-hand, .placing, .replaying",
  );
  const screen = { left: inset, top: inset, right: innerWidth - inset, bottom: innerHeight - inset };
  for (const card of all(".hand .card")) if (spills(card, screen)) found.push(`${name(card)} is off the screen`);
  for (const group of [parts, frames].map((all) => all.filter((one) => !lieOver(one)))) {
    group.forEach((one, index) => {
      const a = box(one);
      if (spills(one, screen)) found.push(`${name(one)} is off the screen`);
      const frame = frames.find((frame) => frame !== one && frame.contains(one));
      if (frame && spills(one, box(frame))) found.push(`${name(one)} spills out of ${frame.className}`);
      for (const other of group
        .slice(0, index)
        .filter((other) => !other.contains(one) && scroller(other) === scroller(one))) {
        const b = box(other);
        const shared = Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
        if (shared > 1) found.push(`${name(one)} overlaps ${name(other)}`);
      }
    });
  }

  for (const text of [...all(".fit").filter(isShown), root]) {
    const isCutShort = text.matches(".name[data-squeezed]");
    if (text.scrollHeight > text.clientHeight + 1 || (!isCutShort && text.scrollWidth > text.clientWidth + 1))
      found.push(`${name(text)} is clipped`);
  }
  for (const body of all(".page-body, .dialog-body, .home"))
    if (body.scrollWidth > body.clientWidth + 1) found.push(`${name(body)} scrolls sideways`);
  for (const text of all(".button, .choice, .name, .card-name, .meal-name, .citation, h1, h2").filter(isShown)) {
    const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      for (const { 0: word, index } of node.textContent!.matchAll(/\p{L}{2,}/gu)) {
        const range = new Range();
        range.setStart(node, index + 1);
        range.setEnd(node, index + word.length);
        if (
          range.getClientRects().length > 1 &&
          getComputedStyle(node.parentElement!).whiteSpace !== "nowrap" &&
          node.textContent![index + word.length] !== "\u00ad"
        )
          found.push(`"${word}" is broken in ${name(text)}`);
      }
    }
  }

  const shortSide = Math.min(innerWidth, innerHeight);
  const zone = shortSide < 360 ? 44 : shortSide < 620 ? 64 : 88;
  // A replayed game needs no tap, and on the smallest screens is scaled down.
  for (const control of all(":is(button, input, select):not(.replayed *, .zone:disabled)")) {
    const { x, y, width, height } = box(control);
    const across = Math.min(width, height);
    if (across < (control.matches(".seat .zone:enabled") ? zone : 44) - 0.1)
      found.push(`${name(control)} is only ${across} px across`);
    if (control.matches("[type=text]") && width < 110) found.push(`a field is only ${width} px wide`);
    // A latched cover lets touches through, for a moment.
    const latched = control.matches("[data-reveals]") ? (control as HTMLElement).style : undefined;
    latched?.setProperty("pointer-events", "auto");
    if (
      !scrolls(control) &&
      !control.matches(".room *") &&
      !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    )
      found.push(`${name(control)} is covered`);
    latched?.removeProperty("pointer-events");
  }
  // Android's Back gesture begins this near the sides. The very smallest screens have less to spare.
  const strip = shortSide < 360 || Math.max(innerWidth, innerHeight) < 580 ? 0 : 24;
  for (const bell of all(".zone:enabled"))
    if (Math.min(box(bell).left, innerWidth - box(bell).right) < strip) found.push(`${name(bell)} is at the edge`);
  const bells = all(".seat .zone:enabled").map((bell) => box(bell).width * box(bell).height);
  if (Math.max(...bells) > 1.1 * Math.min(...bells)) found.push(`the bells are unequal: ${bells.join()}`);
  if (document.body.textContent?.includes("⟦")) found.push("a message is missing");
  return found;
}
