/**
 * Makes sure that only the latest of a series of tasks takes effect: each call of the result aborts
 * the signal that the call before it returned.
 * @param {AbortSignal} [lifetime] aborts the last one
 * @returns {() => AbortSignal}
 */
export function latest(lifetime) {
  let current = new AbortController();
  lifetime?.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    if (!lifetime?.aborted) current = new AbortController();
    return current.signal;
  };
}
