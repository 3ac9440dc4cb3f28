// Follows a finger or a mouse over a board. This is not Go's work, since it is done at every frame, and before
// the engine comes. Go hears a "stroke" event only when the cells change, and answers in its detail.

import { Overlay } from "./overlay.js";
import { beginShape, middle, SLOP } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */
/** @typedef {import("./shapes.js").Cell} Cell */

/** A touch this near the side of the screen is the browser's Back or Forward. */
const SCREEN_EDGE = 10;

/**
 * @param {Element} board
 * @param {StrokeDetail["phase"]} phase
 * @param {Element} named any control of the board
 * @param {Element[]} controls
 */
function tell(board, phase, named, controls) {
  const cells = controls.map((control) => control.getAttribute("value") ?? control.getAttribute("data-cell")).join();
  /** @type {StrokeDetail} */
  const detail = { phase, cells, name: named.getAttribute("name") ?? "" };
  board.dispatchEvent(new CustomEvent("stroke", { detail, bubbles: true }));
  return detail;
}

class Stroke {
  /** @type {Cell[]} */
  #crossed = [];
  #frame = 0;
  #overlay;
  #colours;
  #windowWidth;

  /**
   * @param {HTMLElement} board
   * @param {NonNullable<ReturnType<typeof beginShape>>} shape
   * @param {Point} from
   * @param {boolean} anyWay
   * @param {Element} parent of the overlay
   */
  constructor(board, shape, from, anyWay, parent) {
    this.anyWay = anyWay;
    this.board = board;
    this.shape = shape;
    this.from = this.to = from;
    // Read now, since a stone changes its bundle and so its colour as others are picked up.
    this.#colours = new Map(shape.cells.map((cell) => [cell, getComputedStyle(cell.control.nextElementSibling ?? cell.control).color]));
    this.#overlay = new Overlay(parent, board);
    this.#windowWidth = innerWidth;
    this.#overlay.showLabel(this.#tell("move"));
  }

  /** @param {StrokeDetail["phase"]} phase */
  #tell(phase) {
    return tell(this.board, phase, this.shape.cells[0].control, this.#crossed.map(({ control }) => control));
  }

  /** @param {Point} to */
  #crossedAt(to) {
    // A thumb often sets off sideways to scroll, and by then the browser has given it to the board.
    const isScroll = !this.anyWay && Math.abs(to.y - this.from.y) > Math.abs(to.x - this.from.x);
    const isTurned = innerWidth !== this.#windowWidth; // so the cells are no longer where they were measured
    return isScroll || isTurned ? [] : this.shape.crossed(to);
  }

  /** @param {Point} to */
  move(to) {
    this.to = to;
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.#frame = 0;
    const shape = this.board.dataset.stroke;
    const crossed = this.#crossedAt(this.to);
    if (crossed.length !== this.#crossed.length || crossed.some((cell, i) => cell !== this.#crossed[i])) {
      this.#crossed = crossed;
      this.#overlay.showLabel(this.#tell("move"));
      const slides = shape === "left" || shape === "right";
      const picked = slides ? this.shape.cells.filter(({ control }) => control.matches(":is(.taken, .apart) > *")) : crossed.slice(0, shape === "drag" ? 1 : undefined);
      this.#overlay.hold(picked.filter(({ control }) => control.matches(":is(.stone, .rock, .handle) > *")), this.#colours);
    }
    const pull = this.board.matches(".gathering") ? 0.6 : 0.25;
    this.#overlay.draw(this.from, this.to, !shape || shape === "line" ? pull : undefined);
  }

  /** @param {Point} [at] where it was let go, or nothing to cancel it */
  end(at) {
    cancelAnimationFrame(this.#frame);
    this.#crossed = at ? this.#crossedAt(at) : [];
    this.#tell("end");
    this.#overlay.remove(this.#crossed.length > 0);
  }
}

/**
 * @param {HTMLElement} root around the widgets
 * @param {() => Element} parent where to draw
 * @returns {(area: Element) => void} to call for each place where a board will be, before it is touched
 */
export function followStrokes(root, parent) {
  /** @type {{ id: number, board: HTMLElement, target: Element, from: Point, anyWay: boolean } | undefined} */
  let pressed;
  /** @type {Stroke | undefined} */
  let stroke;
  /** @type {{ control: Element, board: Element, overlay: Overlay } | undefined} */
  let hovered;
  let endedAt = -Infinity;

  /** @type {<Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => void) => void} */
  const on = (name, listener) => root.addEventListener(name, listener, { capture: true, passive: name !== "click" });

  /** @param {Event} touchMove */
  const claim = (touchMove) => stroke && touchMove.cancelable && touchMove.preventDefault();
  /**
   * Or Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
   * @param {Element} area around a board, and no larger, since a scroll that begins there waits for the script
   */
  const claimStrokesIn = (area) => area.addEventListener("touchmove", claim, { passive: false });

  /** @param {Point} [at] */
  function end(at) {
    const ended = stroke;
    pressed = stroke = undefined;
    ended?.end(at);
  }

  /** @param {Element | null} [control] */
  function hover(control) {
    if (control === hovered?.control) return;
    const board = control?.closest(".strokable");
    if (hovered && hovered.board !== board) tell(hovered.board, "hover", hovered.control, []);
    hovered?.overlay.remove();
    hovered = undefined;
    if (!control || !board) return;
    const box = control.getBoundingClientRect();
    hovered = { control, board, overlay: new Overlay(parent(), board) };
    hovered.overlay.showLabel(tell(board, "hover", control, [control]));
    hovered.overlay.point(middle(box).x);
  }

  on("pointerdown", (event) => {
    end(); // a second finger
    endedAt = -Infinity;
    const target = /** @type {Element} */ (event.target);
    const board = /** @type {HTMLElement | null} */ (target.closest(".strokable.board, .strokable.field, .strokable .field"));
    const byFinger = event.pointerType !== "mouse";
    if (!board || !event.isPrimary || event.button > 0 || (byFinger && Math.min(event.x, innerWidth - event.x) < SCREEN_EDGE)) return;
    // What the browser will not scroll from can go in any direction.
    pressed = { id: event.pointerId, board, target, from: { x: event.x, y: event.y }, anyWay: !byFinger || getComputedStyle(target).touchAction === "none" };
    claimStrokesIn(board); // one that was drawn later, though a quick finger may be gone before this takes effect
  });

  on("pointermove", (event) => {
    const to = { x: event.x, y: event.y };
    if (event.pointerId !== pressed?.id) {
      const piece = /** @type {Element} */ (event.target).closest(".stone, .tile");
      if (event.pointerType === "mouse" && !event.buttons) hover(piece?.querySelector("input:not([aria-disabled])") ?? undefined);
      return;
    }
    if (!event.buttons && event.pointerType === "mouse") return end(); // it was let go elsewhere
    const { board, target, from, anyWay } = pressed;
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    if (!stroke && Math.hypot(across, down) >= SLOP && (anyWay || across >= 2 * down)) {
      const shape = beginShape(board, target, from, to);
      if (!shape) return end();
      hover();
      board.setPointerCapture(event.pointerId);
      stroke = new Stroke(board, shape, from, anyWay, parent());
    }
    stroke?.move(to);
  });

  on("pointerup", (event) => {
    if (stroke) endedAt = event.timeStamp;
    if (event.pointerId === pressed?.id) end(event);
  });
  on("pointercancel", () => end());
  root.addEventListener("pointerleave", () => hover());
  // The cells were measured where they stood before.
  on("wheel", () => (end(), hover()));
  on("keydown", ({ key }) => (key === "Escape" && end(), hover()));
  on("click", (event) => {
    hovered?.overlay.remove();
    if (event.timeStamp - endedAt > 100) return;
    // The browser may count a short stroke as a click too.
    event.preventDefault();
    event.stopPropagation();
  });
  return claimStrokesIn;
}
