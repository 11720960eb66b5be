export type Focus = { type: 'topic' | 'subject' | 'self'; id: number };

export const keyOfFocus = ({ type, id }: Focus): string => `${type}:${id}`;

export const longestTopicName = 80;
