// Downloads a spreadsheet, with dates as they are where the reader is.

export const SheetLink = ({ path, look = "button" }: { path: string; look?: string }) => (
  <a class={look} href={`${path}?utc_offset=${-new Date().getTimezoneOffset()}`} download>
    Download CSV
  </a>
);
