// The graph of winning chances.
import { isFault } from "./analysis.js";
import { element, svg } from "./dom.js";

/** @import { Analysis, Verdict } from "./analysis.js" */

/**
 * Its coordinates are percentages, so that it fits any size without being drawn again.
 * @param {Analysis} analysis
 * @param {number} current The ply to mark; -1 is the start.
 * @param {(ply: number) => void} onPick
 */
export function showGraph({ view, verdicts, own }, current, onPick) {
  const count = view.plies.length;
  const x = (/** @type {number} */ ply) => ((ply + 1) / count) * 100;
  const y = (/** @type {Verdict["scoreAfter"]} */ score) => 100 - score.whiteWinPercent;
  const curve = verdicts.flatMap(({ ply, scoreBefore, scoreAfter }) => [
    ...(ply === 0 ? [0, y(scoreBefore)] : []),
    ...[x(ply), y(scoreAfter)],
  ]);
  const area = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: [0, 100, ...curve, x(verdicts.length - 1), 100].join(" ") }),
  );
  const dots = own.filter(isFault).map(({ ply, scoreAfter, judgement }) => {
    const centre = { cx: `${x(ply)}%`, cy: `${y(scoreAfter)}%` };
    return svg("circle", { ...centre, r: 4, "data-tone": judgement });
  });
  const cursor = `${x(current)}%`;

  const graph = element("graph");
  graph.replaceChildren(
    area,
    svg("line", { x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
    svg("line", { class: "cursor", x1: cursor, x2: cursor, y1: 0, y2: "100%" }),
    ...dots,
  );
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    onPick(Math.round(((clientX - left) / width) * count) - 1);
  };
}
