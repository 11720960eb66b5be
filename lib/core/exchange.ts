/** An assistant's reply, and the message that it answers. */
export type Exchange = { question: string; reply: string };
