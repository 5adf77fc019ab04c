export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => (values.length > 0 ? sum(values) / values.length : 0);
export const round = (value: number, digits = 0): number => Number(value.toFixed(digits));
export const median = (values: number[]): number => quantile(values, 0.5);

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}
