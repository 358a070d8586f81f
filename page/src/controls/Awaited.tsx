// What stands in for an answer that has not come.

import type { Answer } from "../browser/api";
import { Button } from "./Button";
import { Problem } from "./Form";

export function Awaited({ answer }: { answer: Omit<Answer<unknown>, "latest"> }) {
  if (!answer.problem) return answer.value ? null : <p class="hint loading">Loading…</p>;
  return (
    <div class="row">
      <div class="grow">
        <Problem text={answer.problem.message} />
      </div>
      <Button class="small" does={answer.retry}>
        Try again
      </Button>
    </div>
  );
}
