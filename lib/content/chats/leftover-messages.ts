type Leftover = { element: Element; text: string; from: string | undefined };

/** Messages that stay in the page for a while after the address has moved on to another chat. */
export class LeftoverMessages {
  #leftovers: Leftover[] = [];

  /** Call as the user leaves the conversation `from`. */
  mark(elements: Element[], from: string | undefined): void {
    const marked = new Set(this.#leftovers.map(({ element }) => element));
    const fresh = elements.filter((element) => !marked.has(element));
    this.#leftovers.push(...fresh.map((element) => ({ element, text: element.textContent, from })));
  }

  /** Call on coming to a conversation, whose own messages are no leftovers. */
  release(conversation: string): void {
    this.#leftovers = this.#leftovers.filter(({ from }) => from !== conversation);
  }

  without(elements: Element[]): Element[] {
    this.#leftovers = this.#leftovers.filter(({ element }) => element.isConnected);
    // An app that reuses the elements has drawn the new chat once any of them says something else.
    if (this.#leftovers.some(({ element, text }) => !element.textContent.startsWith(text))) this.#leftovers = [];
    const old = new Set(this.#leftovers.map(({ element }) => element));
    return elements.filter((element) => !old.has(element));
  }
}
