// How requests reach the Go code: here, over HTTP to horsewalk serve.
// In the page that is one file, wasm/transport.js stands in for this module, and nothing else differs.

/**
 * The server takes up to 10 s for a job's turn, 10 s for the job, and a little more to advise on one that it stopped.
 * After this many milliseconds it will never answer.
 */
const patience = 24_000;

/**
 * Returns the text of a reply, and throws if none comes.
 * @type {(route: string, query: string, signal: AbortSignal) => Promise<string>}
 */
export async function send(route, query, signal) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, patience);
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    const response = await fetch(`${route}?${query}`, { signal: request.signal });
    return await response.text();
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/** The message for when `send` throws. @type {"noServer" | "noEngine"} */
export const failure = "noServer";
