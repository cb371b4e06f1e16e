// Something slow that the server is making, with its progress.

import { make } from "./dom.js";
import { ask, Refusal } from "./store.js";

const POLL_MS = 250;

export class Job {
  constructor(order, title) {
    this.bar = make("progress", { max: 1, value: 0.02, ariaLabel: title });
    this.stage = make("span", { ariaHidden: true }, "Starting");
    this.element = make("div", { className: "progress" }, make("p", {}, make("b", {}, title), this.stage), this.bar);
    this.started = ask("/jobs", order);
    /** Resolves to the last report, or to nothing if it was given up. */
    this.finished = this.follow();
  }

  async follow() {
    let report = await this.started;
    while (!report.done && !this.dropped) {
      this.stage.textContent = report.stage;
      this.bar.value = Math.max(this.bar.value, report.fraction);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      report = await ask(`/jobs/${report.id}`);
    }
    if (this.dropped) return null;
    if (!report.ready && report.problems.length) throw new Refusal(report);
    return report.ready ? report : null;
  }

  /** The server goes on with it if another job here is waiting for the same thing. */
  async drop(others = []) {
    this.dropped = true;
    const ids = await Promise.all([this, ...others].map((job) => job?.started.then(({ id }) => id, () => "")));
    if (ids[0] && !ids.includes(ids[0], 1)) await ask(`/jobs/${ids[0]}/stop`, {}).catch(() => {});
  }
}
