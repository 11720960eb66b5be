import { captureLimits } from '../../core/capture-limits';

/** For each search engine: its host without `www.`, its path, and the parameter that holds the words. */
const engines: [host: RegExp, path: string, parameter: string][] = [
  [/^google\.(?:com?\.)?[a-z]{2,3}$/, '/search', 'q'],
  [/^scholar\.google\.com$/, '/scholar', 'q'],
  [/^(?:bing\.com|kagi\.com|search\.brave\.com|ecosia\.org)$/, '/search', 'q'],
  [/^(?:duckduckgo|qwant)\.com$/, '/', 'q'],
  [/^search\.yahoo\.(?:com|co\.jp)$/, '/search', 'p'],
  [/^yandex\.(?:com|ru)$/, '/search', 'text'],
  [/^baidu\.com$/, '/s', 'wd'],
  [/^search\.naver\.com$/, '/search.naver', 'query'],
];

/** Part of the host of every search engine. */
export const searchHosts = 'google. bing. kagi. brave. ecosia. duckduckgo. qwant. yahoo. yandex. baidu. naver.'.split(
  ' ',
);

/** The words that were searched for, if this is a search engine's page of results. */
export function searchAt(address: string): string | undefined {
  const { hostname, pathname, searchParams } = new URL(address);
  const [host, path] = [hostname.replace(/^www\./, ''), pathname.replace(/(?<=.)\/$/, '')];
  const engine = engines.find((each) => each[0].test(host) && each[1] === path);
  const words = engine && searchParams.get(engine[2])?.trim();
  // Cutting a long paste short could cut a secret in two, which redaction would then miss.
  return words && words.length <= captureLimits.searchLength ? words : undefined;
}
