/** It follows from the key in the manifest. */
export const extensionId = 'mnhjcfcennnnjiehccejhkkliaoalfoa';

/** It names the memory's storage and the native host's client. Never change it. */
export const firefoxId = 'throughline@throughline.invalid';
