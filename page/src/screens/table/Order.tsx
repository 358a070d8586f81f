import type { ComponentProps } from "preact";
import { Button } from "../../controls/Button";
import type { Command } from "../../protocol";
import { useTable } from "./context";

type Props = Omit<ComponentProps<typeof Button>, "does" | "command"> & {
  command: Command;
  then?: () => void;
};

/** A button that sends one command, which is therefore what it means. */
export function Order({ command, then, disabled, ...more }: Props) {
  const { ask, link } = useTable();
  return (
    <Button
      means={JSON.stringify(command)}
      does={() => ask(command).then(then)}
      disabled={disabled || !link.online}
      {...more}
    />
  );
}
