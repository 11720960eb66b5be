const request =
  /(?:^|[.!?:,;\n-]\s{0,3}|\b(?:please|and|also|just|always|(?:can|could|will) you|want you to) )(?:remember\b(?! when)|(?:don['’]t|do not|never) forget|keep (?:this |that )?in mind|(?:make|take) a note|note (?:this|that)\b|for future reference)|覚えてお|覚えて(?:ください|ね|。|$)|记住|記住|기억해|\b(?:recuerda|no olvides|merk dir|merke dir|vergiss nicht)\b/i;

/** Whether the user's words ask for something to be kept. */
export const asksToRemember = (text: string): boolean => request.test(text);
