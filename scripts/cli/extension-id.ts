/** It follows from the key in the manifest. */
export const extensionId = 'mnhjcfcennnnjiehccejhkkliaoalfoa';
