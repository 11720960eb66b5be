import type { Grant } from '../sharing/policy';

/** `id` is a digest of the name and key that it calls with. `name` is that name, made unique. */
export type KnownTool = { id: string; name: string; hasKey: boolean; askedAt: number; isRefused?: boolean };

/** One that is neither refused nor has a grant waits for the user. */
export type ToolClient = KnownTool & { grant?: Grant };

export const isWaiting = ({ grant, isRefused }: ToolClient): boolean => !grant && !isRefused;
/** Both the client and the Tools page show it, so that the user can tell which program is asking. */
export const toolCodeOf = ({ id }: KnownTool): string => id.slice(0, 6).toUpperCase();
