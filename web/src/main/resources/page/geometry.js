// Convex polygons, for the water in a tilted jug and for the billiard table.

/** @typedef {[x: number, y: number]} Point */

/** @type {(from: number, to: number, fraction: number) => number} */
export const mix = (from, to, fraction) => from + (to - from) * fraction;

/** @type {(from: Point, to: Point, fraction: number) => Point} */
export const mixPoints = (from, to, fraction) => [
  mix(from[0], to[0], fraction),
  mix(from[1], to[1], fraction),
];

/**
 * The part of a polygon in which a linear function is not negative.
 * @param {Point[]} polygon
 * @param {(point: Point) => number} depth
 */
export function clip(polygon, depth) {
  return polygon.flatMap((point, i) => {
    const next = polygon[(i + 1) % polygon.length];
    const [here, there] = [depth(point), depth(next)];
    const kept = here >= 0 ? [point] : [];
    return here * there < 0 ? [...kept, mixPoints(point, next, here / (here - there))] : kept;
  });
}

/** @param {Point[]} polygon */
export function area(polygon) {
  const twice = polygon.reduce((total, [x, y], i) => {
    const [nextX, nextY] = polygon[(i + 1) % polygon.length];
    return total + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

/**
 * The value of an SVG `points` attribute.
 * @param {Point[]} list
 */
export const points = (list) => list.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
