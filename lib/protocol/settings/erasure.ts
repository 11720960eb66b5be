import { browserSetting } from '../../platform/browser-setting';

/** True from the start of an erasure until the settings are cleared, which removes it too. */
const erasing = browserSetting('local', 'isErasing', false);

export const noteErasure = (): Promise<void> => erasing.write(true);
export const isErasing = erasing.read;

/** Calls `listener` when the keys and the settings are gone. */
export function watchErasure(listener: () => void): void {
  erasing.watch((isUnderWay): void => {
    if (!isUnderWay) listener();
  });
}
