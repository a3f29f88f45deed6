/** Rust's messages start in lower case, to fit into longer ones. A setting's name keeps its case. */
export function asSentence(message: string): string {
  return message.replace(/^(?!\w+_)[a-z]/, (letter) => letter.toUpperCase());
}
