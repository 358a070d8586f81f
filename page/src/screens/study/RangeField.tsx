// A range as text, with its grid one tap away.

import { Button } from "../../controls/Button";
import { AS_TYPED, TextField } from "../../controls/Form";
import { RangeGrid } from "../../controls/RangeGrid";

interface Props {
  name: string;
  label: string;
  value: string;
  change: (text: string) => void;
  problem?: string;
  placeholder?: string;
  /** What the grid shows, where the text is no range. */
  range?: string;
  gridLabel: string;
  isOpen: boolean;
  toggle: () => void;
}

export const RangeField = ({ placeholder, range, gridLabel, isOpen, toggle, ...field }: Props) => (
  <>
    <div class="with-grid">
      <TextField {...field} input={{ placeholder, ...AS_TYPED }} />
      <Button aria-label={gridLabel} aria-expanded={isOpen} does={toggle}>
        Grid
      </Button>
    </div>
    {isOpen && (
      <RangeGrid game="nlhe" ranks={13} range={range ?? field.value} change={field.change} />
    )}
  </>
);
