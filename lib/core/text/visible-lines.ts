const lineBreak = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const invisibleRun = /(?:(?!\t)[\p{Cc}\p{Default_Ignorable_Code_Point}])+/gu;
/** Emoji, Persian and the Indic scripts are misspelt without these, where they follow such a character. */
const spelling = /(?<=[^\p{ASCII}\p{Script=Latin}\s])(?:\u200C|\u200D|\uFE0F\u200D?)/uy;

/**
 * Splits text into lines and removes hidden characters, which could carry instructions to an assistant that the user
 * never saw.
 */
export function visibleLines(text: string): string[] {
  return text.split(lineBreak).map((line) =>
    line.replace(invisibleRun, (run, offset: number) => {
      spelling.lastIndex = offset;
      return spelling.exec(line)?.[0] === run ? run : '';
    }),
  );
}
