/** Where this document was opened from, and when. */
export function arrivalOfPage(): { from: string; at: number } | undefined {
  const { referrer } = document;
  return /^https?:/.test(referrer) ? { from: new URL(referrer).origin, at: performance.timeOrigin } : undefined;
}
