// Sizes a table so that all of its screen, the ww-screen around it, is in view at once.
// Python lays out for that size, as one layout scaled down would make its writing unreadable.
const NARROW = 560;
// In less height than this, as on a phone held sideways, the buttons stand beside the table.
const SHORT = 400;
const LEAST_HEIGHT = 240;
const LOW = 310;
// Left free, so that a notice can take a second line without moving anything.
const SPARE = 24;
// The table takes back room that it has given up only when this much is free.
const SLACK = 64;
const MOST_PIXELS = 4e6;

const screenOf = (stage) => stage.closest(".ww-screen") ?? stage;

// What the screen scrolls in: a notebook's panel, the site's, or else the window.
function scrollerOf(screen) {
  return screen.closest(".ww-full, .ww-scroller, .jp-WindowedPanel-outer, .jp-LinkedOutputView");
}

const canStandAside = (screen) =>
  screen.offsetWidth >= NARROW &&
  screen.querySelectorAll(".ww-stage").length === 1 &&
  screen.querySelector(".ww-desk, .ww-stepper, .ww-choices") !== null &&
  CSS.supports("grid-template-rows", "subgrid");

function fitHeight(screen, width, afresh) {
  const scroller = scrollerOf(screen);
  const view = Math.min(scroller?.clientHeight || Infinity, document.documentElement.clientHeight);
  const setHeight = (height) => screen.style.setProperty("--ww-table-height", `${Math.floor(height)}px`);
  if (screen.classList.toggle("ww-short", view < SHORT && canStandAside(screen))) {
    // The tiles are left just out of view, where the cards need their room.
    const tiles = screen.querySelector(".ww-games")?.offsetHeight ?? 0;
    const leftOut = scroller !== screen && view - tiles < LEAST_HEIGHT ? tiles + 4 : 0;
    screen.style.setProperty("--ww-left-out", `${leftOut}px`);
    return setHeight(Math.max(view - (leftOut ? 6 : tiles + 10), LEAST_HEIGHT / 2));
  }
  const full = scroller === screen;
  // Tables side by side share one height.
  const now = Math.max(...[...screen.querySelectorAll("canvas")].map((c) => c.offsetHeight), 0);
  // An annex's title and Close button stay in view too.
  const title = full ? 0 : (screen.closest(".ww-annex")?.firstElementChild.offsetHeight ?? 0);
  // So does a host's link, until someone has come by it.
  const link = !full && screen.previousElementSibling?.closest(".ww-kept-in-view");
  const free = view - title - (link?.offsetHeight ?? 0) - (contentHeight(screen) - now);
  const natural = width < NARROW ? Math.min(width * 1.45, 540) : 470;
  // On the site a game fills the window, whose own buttons lead to the drawers.
  const fills = full || (scroller?.matches(".ww-scroller") && !title);
  const wanted = Math.max(Math.min(free - SPARE, fills ? Infinity : natural), LEAST_HEIGHT);
  if (afresh || now > Math.max(free, LEAST_HEIGHT) || now < wanted - SLACK) setHeight(wanted);
}

// In full screen the box itself is as tall as the display, whatever it holds.
function contentHeight(screen) {
  if (!screen.matches(".ww-full")) return screen.offsetHeight;
  const boxes = [...screen.children].map((c) => c.getBoundingClientRect()).filter((b) => b.height);
  return Math.max(...boxes.map((b) => b.bottom)) - Math.min(...boxes.map((b) => b.top));
}

function roomOf(stage, canvas, inSight) {
  const [wide, high] = [canvas.offsetWidth, canvas.offsetHeight];
  // Past its natural size the whole table is enlarged, writing and all.
  const grown = Math.max(Math.min(wide / 900, high / 470), Math.min(wide / 520, high / 720), 1);
  // A low one is laid out as a wide table and drawn smaller, which leaves more for its cards.
  const low = stage.closest(".ww-short") && high < LOW;
  const zoom = low ? Math.min(high / LEAST_HEIGHT, Math.max(wide / NARROW, high / LOW), 1) : grown;
  stage.style.setProperty("--ww-zoom", Math.max(zoom, 1).toFixed(2));
  // A table that is scrolled away keeps a coarser picture, which saves most of its memory.
  const sharp = Math.min(devicePixelRatio, inSight ? Math.sqrt(MOST_PIXELS / wide / high) : 1);
  return {
    width: Math.round(wide / zoom),
    height: Math.round(high / zoom),
    density: Number((sharp * zoom).toFixed(3)),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
}

function watchRoom(stage, report, signal) {
  const screen = screenOf(stage);
  let [inSight, setting, due] = [false, "", 0];
  const measure = () => {
    const [canvas, width] = [stage.querySelector("canvas"), stage.offsetWidth];
    if (!width || signal.aborted) return;
    if (!canvas) return soon();
    const was = setting;
    setting = [width, scrollerOf(screen)?.clientHeight, document.documentElement.clientHeight].join();
    stage.classList.toggle("ww-narrow", width < NARROW);
    fitHeight(screen, width, setting !== was);
    report(roomOf(stage, canvas, inSight));
  };
  // Not from within the observer, which would hear of its own change.
  const soon = () => {
    cancelAnimationFrame(due);
    due = requestAnimationFrame(measure);
  };
  const size = new ResizeObserver(soon);
  for (const box of [stage, screen, ...screen.children, scrollerOf(screen)]) if (box) size.observe(box);
  const sight = new IntersectionObserver(
    (entries) => {
      inSight = entries.at(-1).isIntersecting;
      measure();
    },
    { scrollMargin: "200px" },
  );
  sight.observe(stage);
  addEventListener("resize", soon, { signal });
  matchMedia("(prefers-reduced-motion: reduce)").addEventListener("change", soon, { signal });
  // Two views of one table share a picture, which is made for the one in use.
  for (const type of ["pointerenter", "focusin"]) stage.addEventListener(type, soon, { signal });
  // At once, as it is about to be scrolled to.
  screen.addEventListener("ww-summoned", measure, { signal });
  offerFullScreen(screen, signal);
  signal.addEventListener("abort", () => {
    size.disconnect();
    sight.disconnect();
  });
}
