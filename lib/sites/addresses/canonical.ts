const mirrorHost = /^(?:www|m|mobile|amp)\./;
const mirrorPath = /\/(?:amp|print|index\.\w+)?\/?$/;
/** Query parameters that select what a page shows, though sites often leave them out of its canonical address. */
const choosing = /^(?:p|pg|page\w*|start|offset|from|after|cursor|q|k|s|query|search\w*|term|\w*id|v|t|tab|lang|hl)$/i;

/**
 * The address under which the page at `url` is stored: its canonical one if that is plausible, or else `url`. Many
 * sites name their front page or a thread's first page on every page, which would merge all of them into one.
 */
export function storedAddressOf(url: string, canonical: string | undefined): string {
  if (!canonical || !URL.canParse(canonical)) return url;
  const [shown, named] = [new URL(url), new URL(canonical)];
  const [shownPath, namedPath] = [shown, named].map(({ pathname }) => `${pathname.replace(mirrorPath, '')}/`) as [
    string,
    string,
  ];
  const isSameSite =
    /^https?:$/.test(named.protocol) && shown.host.replace(mirrorHost, '') === named.host.replace(mirrorHost, '');
  const isAbove = shownPath !== namedPath && shownPath.startsWith(namedPath);
  const losesChoice = [...shown.searchParams].some(
    ([name, value]) =>
      choosing.test(name) &&
      !/clid$|sid$/i.test(name) &&
      named.searchParams.get(name) !== value &&
      !namedPath.includes(`/${value}`),
  );
  const isRoute = /^#[/!]./.test(shown.hash);
  if (!isSameSite || isAbove || losesChoice || isRoute) return url;
  named.protocol = shown.protocol;
  return named.href;
}
