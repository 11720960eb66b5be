import { type Destination, toolPrefix, training, writer } from './policy';

/** The writer, the tools and a training set are on one device, so what they may receive is decided there. */
export const isOnOneDevice = (destination: Destination): boolean =>
  [writer, training].includes(destination) || destination.startsWith(toolPrefix);
