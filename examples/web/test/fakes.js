/* global document, scheduler, window */

/**
 * Runs in the page before its own scripts, and gives it a clock and a network that a test controls.
 * Unlike Playwright's clock, this one stands still while a request is on its way, so that a slow
 * machine is never taken for an outage.
 */
export function installFakes() {
  const { clearTimeout, fetch, requestAnimationFrame, setTimeout } = window;
  const timers = new Map();
  const work = new Set();
  let now = 0;
  let lastId = 1e9;

  function track(promise) {
    const done = promise.catch(() => {}).then(() => work.delete(done));
    work.add(done);
    return promise;
  }

  function addTimer(run, delay, period) {
    timers.set(++lastId, { id: lastId, run, at: now + delay, period });
    return lastId;
  }

  // The board animates by frames and resizes by timers with no delay. Those stay real.
  const realWith = (schedule) => (run) => {
    track(new Promise((resolve) => schedule((time) => resolve(run(time)))));
  };
  window.requestAnimationFrame = realWith(requestAnimationFrame);
  window.setTimeout = (run, delay) => (delay ? addTimer(run, delay) : realWith(setTimeout)(run));
  window.setInterval = (run, period) => addTimer(run, period, period);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id) || clearTimeout(id);
  performance.now = () => now;
  window.Date = class extends Date {
    constructor(time = "2026-01-31T22:30:00Z") {
      super(time);
    }
  };

  window.fetch = async (url, options) => {
    const fault = window.fakes.faults[url.match(/(\w+)\?/)[1]];
    if (fault === "fail") throw new TypeError("Failed to fetch");
    const answer = async () => {
      const response = await fetch(url, options);
      const body = await response.json();
      return { ok: response.ok, status: response.status, json: async () => body };
    };
    if (!fault) return track(answer());
    if (fault === "loseReply") await track(answer());
    return new Promise((_, reject) => {
      options.signal.addEventListener("abort", () => reject(options.signal.reason));
    });
  };

  async function settle() {
    do {
      await Promise.all(work);
      await scheduler.postTask(() => {});
    } while (work.size > 0);
  }

  window.fakes = {
    /** By the request's name: "fail", "stall" or "loseReply". */
    faults: {},
    settle,

    async pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [timer] = [...timers.values()].sort((a, b) => a.at - b.at);
        if (!timer || timer.at > end) break;
        now = Math.max(now, timer.at);
        if (timer.period) timer.at = now + timer.period;
        else timers.delete(timer.id);
        timer.run();
      }
      now = end;
    },

    /** Time goes by and no timer runs, as under a closed lid. */
    sleep(milliseconds) {
      now += milliseconds;
    },

    setHidden(value) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
}
