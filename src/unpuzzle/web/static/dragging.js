/** Dragging by mouse, pen or finger. The browser's own drag-and-drop ignores most phones. */

const LEAST_DRAG = 6;

/**
 * A press that does not move stays a click.
 * @param {HTMLElement} root
 * @param {string} selector  What can be dragged.
 * @param {(dragged: HTMLElement, under: Element[]) => void} onDrop
 * @param {(dragged: HTMLElement, under: Element[]) => void} [onHover]  At the end, over nothing.
 */
export function allowDragging(root, selector, onDrop, onHover) {
  root.addEventListener("pointerdown", (down) => {
    const dragged = down.target instanceof Element && down.target.closest(selector);
    if (!(dragged instanceof HTMLElement) || down.button) return;
    const drag = new AbortController();
    const { signal } = drag;
    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (Math.hypot(x, y) > LEAST_DRAG) dragged.classList.add("lifted");
      if (!dragged.classList.contains("lifted")) return;
      dragged.style.translate = `${x}px ${y}px`;
      onHover?.(dragged, document.elementsFromPoint(clientX, clientY));
    };
    const finish = (/** @type {PointerEvent} */ event) => {
      drag.abort();
      if (!dragged.classList.contains("lifted")) return;
      dragged.classList.remove("lifted");
      dragged.style.translate = "";
      onHover?.(dragged, []);
      // A mouse's release is followed at once by a click, which this was not.
      const swallow = { capture: true, signal: AbortSignal.timeout(0) };
      addEventListener("click", (click) => click.stopPropagation(), swallow);
      if (event.type === "pointerup") {
        onDrop(dragged, document.elementsFromPoint(event.clientX, event.clientY));
      }
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", finish, { signal });
  });
}
