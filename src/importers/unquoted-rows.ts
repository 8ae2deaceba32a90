/**
 * Visits the rows of delimited text that holds no quotes and ends its lines with "\n". Each row is
 * dropped before the next is made, which is far quicker than a parser that gathers them in chunks.
 */
export function eachUnquotedRow(
  text: string,
  delimiter: string,
  visit: (row: string[], index: number) => void,
  limit: number,
): void {
  let width = 0;
  let at = 0;
  let nextDelimiter = text.indexOf(delimiter);
  for (let index = 0; index < limit && at <= text.length && text !== ""; index++) {
    const newline = text.indexOf("\n", at);
    const end = newline === -1 ? text.length : newline;
    // Rows are nearly always as wide as the last, and growing an array reserves far more.
    const row = new Array<string>(width);
    let column = 0;
    while (nextDelimiter !== -1 && nextDelimiter < end) {
      row[column++] = text.slice(at, nextDelimiter);
      at = nextDelimiter + 1;
      nextDelimiter = text.indexOf(delimiter, at);
    }
    row[column++] = text.slice(at, end);
    if (column < width) row.length = column;
    width = column;
    at = end + 1;
    visit(row, index);
  }
}
