import { type Destination, toolPrefix, training, writer } from './policy';

/**
 * Whether the destination exists on one device only, as the writer, tools and training do. Grants for these are not
 * synced or restored.
 */
export const isOnOneDevice = (destination: Destination): boolean =>
  [writer, training].includes(destination) || destination.startsWith(toolPrefix);
