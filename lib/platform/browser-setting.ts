import { type Browser, browser } from 'wxt/browser';

/** `local` is on the disk, and not sealed. `session` is in RAM only, until the browser quits or the extension reloads. */
type Area = 'local' | 'session';
type StopWatching = () => void;

/** One value in the browser's extension storage, which the background and the extension's pages share. */
export type BrowserSetting<Value> = {
  name: string;
  /** The fallback, where nothing is stored. */
  read(): Promise<Value>;
  write(value: Value): Promise<void>;
  remove(): Promise<void>;
  /** `listener` gets the new value, or the fallback after a removal. */
  watch(listener: (value: Value) => void): StopWatching;
};

/** One value for each id, such as a tab's. */
export type BrowserSettingsById<Id, Value> = {
  of(id: Id): BrowserSetting<Value>;
  /** Those of `ids` that have a stored value. */
  storedAmong(ids: Id[]): Promise<Id[]>;
  /** Calls `listener` when the value of any id changes. */
  watch(listener: () => void): StopWatching;
};

function watchArea(
  area: Area,
  onChanged: (changes: Record<string, Browser.storage.StorageChange>) => void,
): StopWatching {
  browser.storage[area].onChanged.addListener(onChanged);
  return () => browser.storage[area].onChanged.removeListener(onChanged);
}

/** `name` is the stored key. Declaring a setting calls no browser API, so code without storage access may import one. */
export function browserSetting<Value>(area: Area, name: string, fallback: Value): BrowserSetting<Value> {
  const orFallback = (stored: unknown): Value => (stored as Value | undefined) ?? fallback;
  return {
    name,
    read: async () => orFallback((await browser.storage[area].get(name))[name]),
    write: (value) => browser.storage[area].set({ [name]: value }),
    remove: () => browser.storage[area].remove(name),
    watch: (listener) =>
      watchArea(area, ({ [name]: change }) => {
        if (change) listener(orFallback(change.newValue));
      }),
  };
}

/** The stored keys are `name:id`. */
export function browserSettingsById<Id extends string | number, Value>(
  area: Area,
  name: string,
  fallback: Value,
): BrowserSettingsById<Id, Value> {
  const prefix = `${name}:`;
  return {
    of: (id) => browserSetting(area, prefix + id, fallback),
    async storedAmong(ids) {
      const stored = await browser.storage[area].get(ids.map((id) => prefix + id));
      return ids.filter((id) => stored[prefix + id] !== undefined);
    },
    watch: (listener) =>
      watchArea(area, (changes) => {
        if (Object.keys(changes).some((key) => key.startsWith(prefix))) listener();
      }),
  };
}
