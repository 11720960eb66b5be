import { inlineScriptOf } from '../../browser/inline-script';

/** The sample chat's code, as a script element. */
export const chatAppScript = (): string => inlineScriptOf(new URL('chat-app.ts', import.meta.url));
