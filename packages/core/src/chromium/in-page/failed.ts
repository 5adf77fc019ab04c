/** Whether the frame shows an error page, the site's or the browser's own. */
export function showsError(): boolean {
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return location.protocol === "chrome-error:" || (timing?.responseStatus ?? 0) >= 400;
}
