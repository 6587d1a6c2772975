const OPEN_XML = 'http://schemas.openxmlformats.org';
const MAIN = `${OPEN_XML}/spreadsheetml/2006/main`;
const RELATION = `${OPEN_XML}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export const SHEET_PATH = 'xl/worksheets/sheet1.xml';
/** Places in `cellXfs` below. */
export const STYLES = { heading: 1, date: 2, instant: 3 };

/** Everything in a workbook of one sheet, but the sheet. */
export const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/>
    <Override PartName="/${SHEET_PATH}" ContentType="${CONTENT}.worksheet+xml"/>
  </Types>`,
  '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}">
    <sheets><sheet name="jobfleet" sheetId="1" r:id="worksheet"/></sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet xmlns="${MAIN}">
    <numFmts count="2">
      <numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/>
    </numFmts>
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf/></cellStyleXfs>
    <cellXfs count="4">
      <xf/><xf fontId="1" applyFont="1"/>
      <xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};

/** The heading stays in view, and the columns are wide enough for an instant. */
export const SHEET_START = `<worksheet xmlns="${MAIN}">
  <sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>
  <sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/><sheetData>`;
export const SHEET_END = '</sheetData></worksheet>';
