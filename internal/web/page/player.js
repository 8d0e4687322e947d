// A play button.

/**
 * Makes a button start and stop a series of steps. Each step ends before the pause for the next begins.
 * @param {HTMLElement} button
 * @param {number} pause in milliseconds
 * @param {(first: boolean) => boolean | Promise<boolean>} step reports whether to go on
 */
export function player(button, pause, step) {
  let run = 0;
  const stop = () => {
    run++;
    button.setAttribute("aria-pressed", "false");
  };
  const play = async () => {
    const mine = ++run;
    button.setAttribute("aria-pressed", "true");
    for (let first = true; run === mine && (await step(first)); first = false) {
      await new Promise((resume) => setTimeout(resume, pause));
    }
    if (run === mine) stop();
  };
  button.addEventListener("click", () => (button.getAttribute("aria-pressed") === "true" ? stop() : play()));
  return { play, stop };
}
