// Sizes a table so that all of its screen, the ww-screen around it, is in view at once.
const NARROW = 560;
const LEAST_HEIGHT = 240;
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

function fitHeight(screen, width, afresh) {
  const scroller = scrollerOf(screen);
  const view = Math.min(scroller?.clientHeight || Infinity, document.documentElement.clientHeight);
  const full = scroller === screen;
  // Tables side by side share one height.
  const now = Math.max(...[...screen.querySelectorAll("canvas")].map((c) => c.offsetHeight), 0);
  // An annex's title and Close button stay in view too.
  const title = full ? 0 : (screen.closest(".ww-annex")?.firstElementChild.offsetHeight ?? 0);
  const free = view - title - (contentHeight(screen) - now);
  const natural = width < NARROW ? Math.min(width * 1.45, 540) : 470;
  const wanted = Math.max(full ? free - SPARE : Math.min(free - SPARE, natural), LEAST_HEIGHT);
  if (afresh || now > Math.max(free, LEAST_HEIGHT) || now < wanted - SLACK) {
    screen.style.setProperty("--ww-table-height", `${Math.floor(wanted)}px`);
  }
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
  const zoom = Math.max(Math.min(wide / 900, high / 470), Math.min(wide / 520, high / 720), 1);
  stage.style.setProperty("--ww-zoom", zoom.toFixed(2));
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
  offerFullScreen(screen, signal);
  signal.addEventListener("abort", () => {
    size.disconnect();
    sight.disconnect();
  });
}
