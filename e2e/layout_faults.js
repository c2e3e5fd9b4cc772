// Lists what is wrong with the layout of the screen that is showing. test_small_screens.py runs it.

() => {
  const TARGET_PX = 44;
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(`#app :is(${selector})`)].filter(
      (element) => element.checkVisibility() && !element.closest(".unseen"),
    );
  const nameOf = (element) => element.ariaLabel || element.textContent.trim() || element.className;
  const report = (element, fault) => faults.push(`${nameOf(element).slice(0, 40)}: ${fault}`);

  /** Whether it shows from top to bottom once scrolled to, with nothing in front of it. */
  function comesIntoSight(element) {
    element.scrollIntoView({ block: "nearest" });
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  }

  const controls = "button, summary, a, select, textarea, [type=text], .tick";
  const tray = document.querySelector(".tray");
  const within = tray ? ".tray " : "";
  for (const control of shown(`${within}:is(${controls})`)) {
    const { width, height, right } = control.getBoundingClientRect();
    const edge = control.closest(".toy, .panel")?.getBoundingClientRect().right;
    if (right > edge) report(control, "sticks out");
    if (Math.min(width, height) < TARGET_PX - 0.5) report(control, `${width} × ${height} px`);
    if (!comesIntoSight(control)) report(control, "out of sight");
  }

  // Words stay inside what holds them. Those side by side keep a gap.
  const holders = "button, .need, .tile, .ware, .facts > div, .memory, .notice, .hint, .sheet, .card";
  const text = document.createTreeWalker(tray ?? document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (text.nextNode()) {
    const parent = text.currentNode.parentElement;
    const holder = parent.closest(holders);
    if (!holder || !parent.checkVisibility() || parent.closest(".unseen, textarea")) continue;
    const range = new Range();
    range.selectNodeContents(text.currentNode);
    const [words, room] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
    const gap = holder.matches(".key, .tab") ? 1 : -1;
    if (words.width && (words.left < room.left + gap || words.right > room.right - gap)) {
      report(parent, "runs out of its place");
    }
  }

  for (const scroller of shown(".sheet:not(.chat-sheet), .card, .scroller")) {
    const lines = scroller.clientHeight / parseFloat(getComputedStyle(scroller).lineHeight);
    if (lines < 3) report(scroller, `room for ${lines.toFixed(1)} lines`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push("the page scrolls sideways");
  }
  for (const log of shown("[data-stick]")) log.scrollTop = log.scrollHeight;
  return faults;
};
