// A table with a row for each player.

import type { ComponentChildren } from "preact";
import { classes } from "../../controls/Button";
import { useFirstRows } from "../../controls/first-rows";

/** With more columns than this, a phone folds each row onto two lines. */
const NARROW_COLUMNS = 3;
const ROWS_AT_ONCE = 20;

export type Column<Row> = [heading: string, cell: (row: Row) => ComponentChildren];

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
}

export function PlayerRows<Row extends { name: string }>({ label, rows, columns }: Props<Row>) {
  const [shown, foot] = useFirstRows(rows, ROWS_AT_ONCE);
  return (
    <>
      <div
        class={classes("figures", columns.length > NARROW_COLUMNS && "folding")}
        role="group"
        aria-label={label}
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">Player</th>
              {columns.map(([heading]) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr>
                <th scope="row">{row.name}</th>
                {columns.map(([heading, cell]) => (
                  <td data-heading={heading}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {foot}
    </>
  );
}
