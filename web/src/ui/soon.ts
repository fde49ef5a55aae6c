const GATHER_MS = 200;

/** Gives a function that has `draw` called shortly, once for however many results arrive meanwhile. */
export function soon(draw: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      draw();
    }, GATHER_MS);
  };
}
