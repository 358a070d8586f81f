// The room reads every hand and range, so that their notation is written once.

import { post, useAnswer } from "./api";
import type { Question } from "../protocol";

export const TYPING_MS = 300;

export const useOdds = <T>(question: Question | null, delay = 0) =>
  useAnswer(question, () => post<T>("/api/odds", question), delay);
