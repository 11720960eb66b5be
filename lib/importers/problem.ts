/** Why the rest of a file cannot be read, as a sentence for the user that quotes nothing of the file. */
export class ImportProblem extends Error {}

export function explainImportError(error: unknown): string {
  if (error instanceof ImportProblem) return error.message;
  const { name } = error as Error;
  if (name === 'NotReadableError' || name === 'NotFoundError')
    return 'The file was moved or changed while it was being read. Choose it again.';
  return 'The file is damaged. Download it again.';
}
