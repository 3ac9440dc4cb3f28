// Takes over the widgets' pauses, which the program labels, and leaves every other timer alone.

window.clock = {
  /** @type {"none" | "real" | "held"} how long a pause lasts */
  pauses: "none",
  /** @type {(() => void)[]} the ends of the pauses that are held, oldest first */
  held: [],
};

{
  const startTimer = setTimeout;
  window.setTimeout = (end, delay, ...rest) => {
    if (rest[0] !== "pause" || window.clock.pauses === "real") return startTimer(end, delay, ...rest);
    return window.clock.pauses === "held" ? -window.clock.held.push(end) : startTimer(end);
  };
}
