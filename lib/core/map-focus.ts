export type MapFocus = { type: 'topic' | 'subject' | 'self'; id: number };

export const keyOfFocus = ({ type, id }: MapFocus): string => `${type}:${id}`;

export const longestTopicName = 80;
