/** Excel's limit, less one for the quote that may go before a formula. Excel spills a longer cell into new rows. */
const LONGEST_CELL = 32_766;
const CUT_MARK = '… [cut to fit a spreadsheet cell; JSON has the whole text]';

export function fitCell(text: string): string {
  if (text.length <= LONGEST_CELL) return text;
  return text.slice(0, LONGEST_CELL - CUT_MARK.length).toWellFormed() + CUT_MARK;
}
