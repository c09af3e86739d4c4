// A double click is one press. Its second click must not answer a question that the first has
// raised, nor land on whatever the first has put, or scrolled, under the pointer.
const CONTROLS = "button, canvas, input, select, textarea, label, a";
// Made to be pressed quickly, for as long as they stay in place and read the same.
const REPEATS = ":not(button), .ww-repeats, .ww-flip, .ww-snap, .ww-key, .ww-stepper > *";
// Safari does not count a finger's taps.
const DOUBLE_TAP_MS = 300;

const noted = (control, at) => ({ control, at, words: control.textContent, box: control.getBoundingClientRect() });

function dropSecondClicks(root, on) {
  let first = null;
  let finger = false;
  const isSecond = ({ detail, timeStamp, clientX: x, clientY: y }) => {
    if (!first || !detail) return false;
    const { left, right, top, bottom } = first.box;
    const there = left <= x && x <= right && top <= y && y <= bottom;
    return there && (detail > 1 || (finger && timeStamp - first.at < DOUBLE_TAP_MS));
  };
  const guard = (event) => {
    const control = event.target.closest(CONTROLS);
    const repeats = () => control === first.control && control.textContent === first.words && control.matches(REPEATS);
    // A label passes its click on to its box.
    if (control && control === first?.control.control) return;
    if (isSecond(event) && !repeats()) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      first = root.contains(control) ? noted(control, event.timeStamp) : null;
    }
  };
  on(window, "pointerdown", ({ pointerType }) => (finger = pointerType === "touch"));
  // On the window, as the second click may fall outside the widget.
  for (const type of ["mousedown", "click", "dblclick"]) on(window, type, guard);
  // Enter, held down, presses a button again and again.
  on(root, "keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches(REPEATS)) event.preventDefault();
  });
}
