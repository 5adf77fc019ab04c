/** Whether the frame shows an error page, the site's or the browser's own. */
export function showsError(): boolean {
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Some sites send their "not found" page with status 200.
  const saysNotFound = /^(?:404\W{0,3})?(?:page )?not found$/i.test(document.title.trim());
  return location.protocol === "chrome-error:" || saysNotFound || (timing?.responseStatus ?? 0) >= 400;
}
