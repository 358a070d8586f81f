// Run inside a page: returns a list of what is wrong with the screen as it stands, in a wide font.
async () => {
  document.documentElement.style.fontFamily = "DejaVu Sans, Verdana";
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));

  const PARTS =
    ".plate, .vacant, .slot, .bet, .tag, .drew, .dealer, .made, .pot, .spot, .result, .notes span, .centrepiece > *";
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });
  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (selector) => [...front().querySelectorAll(selector)].filter(isSeen);
  const named = (element) =>
    `${element.classList[0] ?? element.tagName} "${element.textContent.slice(0, 16)}"`;
  const shared = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const juts = (box, edge) =>
    Math.max(
      edge.left - box.left,
      box.right - edge.right,
      edge.top - box.top,
      box.bottom - edge.bottom,
    ) > 1;

  function overlaps() {
    const [felt] = all(".felt-box");
    if (!felt) return [];
    const boxes = all(PARTS).map((part) => ({
      part,
      seat: part.closest(".seat"),
      box: part.getBoundingClientRect().toJSON(),
    }));
    const edge = (felt.matches(".scrolls") ? felt.firstChild : felt).getBoundingClientRect();
    const found = boxes
      .filter(({ box }) => juts(box, edge))
      .map(({ part }) => `${named(part)} is off the felt`);
    boxes.forEach((a, nth) => {
      for (const b of boxes.slice(nth + 1)) {
        // A seat's own parts are meant to touch each other.
        if ((!a.seat || a.seat !== b.seat) && shared(a.box, b.box) > 1)
          found.push(`${named(a.part)} touches ${named(b.part)}`);
      }
    });
    return found;
  }

  /** A card's rank and suit are its first text and its first pip. */
  const hiddenIndexes = () =>
    all(".seat .card:not(.back)").flatMap((card) => {
      const pip = card.querySelector("path").getBoundingClientRect();
      const covers = [
        card.closest(".seat").querySelector(".plate"),
        card.closest(".slot").nextSibling,
      ];
      const isHidden = covers.some(
        (cover) => cover && shared(pip, cover.getBoundingClientRect()) > 0.5,
      );
      return isHidden ? [`the suit of the ${card.ariaLabel} is hidden`] : [];
    });

  function texts() {
    const [walker, found] = [document.createTreeWalker(front(), NodeFilter.SHOW_TEXT), new Set()];
    while (walker.nextNode())
      if (walker.currentNode.data.trim()) found.add(walker.currentNode.parentElement);
    return [...found].filter(isSeen);
  }

  const smallPrint = () =>
    texts().flatMap((element) => {
      const scale = element.getScreenCTM?.().a ?? 1;
      const size = scale * parseFloat(getComputedStyle(element).fontSize);
      return size < 10.95 ? [`${named(element)} is ${size.toFixed(1)} px`] : [];
    });

  /** Only a name may be cut short, and only a list may scroll. */
  const clipped = () =>
    all("button, .tick, .chips, .made, .prompt, .status, .about .row").flatMap((element) => {
      const isWide = element.scrollWidth > element.clientWidth + 1;
      const isTall = element.matches(".made") && element.scrollHeight > element.clientHeight + 2;
      const isCut = (isWide || isTall) && !element.querySelector(".card");
      const scrolls = element.closest(".contents, .banners, .result, .page, .lines");
      const screen = new DOMRect(0, 0, innerWidth, innerHeight);
      const isOff =
        (!scrolls || element.closest(".deck")) && juts(element.getBoundingClientRect(), screen);
      return isCut || isOff ? [`${named(element)} is ${isCut ? "cut" : "off the screen"}`] : [];
    });

  const squashed = () =>
    all(".contents > :not(.felt-box)")
      .filter((part) => part.scrollHeight > part.clientHeight + 4 && !part.matches(".chart, form"))
      .map((part) => `${named(part)} is squashed`);

  const scrolling = () => [
    ...all(".felt-box.scrolls").map(() => "the felt scrolls"),
    ...(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
  ];

  const checks = [overlaps, hiddenIndexes, smallPrint, clipped, squashed, scrolling];
  return [...new Set(checks.flatMap((check) => check()))];
};
