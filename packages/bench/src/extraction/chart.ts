export interface ChartPoint {
  name: string;
  /** Processor time for a page. */
  cpuMs: number;
  f1: number;
}

const AREA = { left: 64, right: 600, top: 20, bottom: 290 };
const COSTS_MS = [1, 3, 10, 30, 100, 300, 1000];
const SCORES = [0.7, 0.75, 0.8, 0.85, 0.9, 0.95];

function scale(
  ticks: number[],
  from: number,
  to: number,
  transform = (value: number): number => value,
): (value: number) => number {
  const [low = 0, high = 1] = [ticks[0] ?? 0, ticks.at(-1) ?? 1].map(transform);
  return (value: number): number => Math.round(from + ((to - from) * (transform(value) - low)) / (high - low));
}

/** An SVG of accuracy against cost, with the first point picked out. */
export function chart(points: ChartPoint[]): string {
  const { left, right, top, bottom } = AREA;
  const x = scale(COSTS_MS, left, right, Math.log10);
  const y = scale(SCORES, bottom, top);
  const parts = [
    ...COSTS_MS.map(
      (ms) =>
        `<path d="M${x(ms)} ${top}V${bottom}" stroke="#e5e7eb"/><text x="${x(ms)}" y="${bottom + 18}" text-anchor="middle">${ms}</text>`,
    ),
    ...SCORES.map(
      (f1) =>
        `<path d="M${left} ${y(f1)}H${right}" stroke="#e5e7eb"/><text x="${left - 8}" y="${y(f1) + 4}" text-anchor="end">${f1.toFixed(2)}</text>`,
    ),
    ...points.map(({ name, cpuMs, f1 }, at) => {
      const colour = at === 0 ? "#0b62d6" : "#4b5563";
      return `<g fill="${colour}"><circle cx="${x(cpuMs)}" cy="${y(f1)}" r="6"/><text x="${x(cpuMs)}" y="${y(f1) - 12}" text-anchor="middle" font-weight="bold">${name}</text></g>`;
    }),
    `<text x="${(left + right) / 2}" y="${bottom + 40}" text-anchor="middle">Processor time for a page, ms (logarithmic)</text>`,
    `<text transform="translate(16 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">F1, mean of three corpora</text>`,
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 630 345" width="630" font-family="sans-serif" font-size="13" fill="#374151">
<title>Extraction accuracy against cost</title>
<rect width="630" height="345" fill="#fff"/>
${parts.join("\n")}
</svg>
`;
}
