// Dates, as the reader writes them and in his zone, and lengths of time. All are in seconds.

export const DAY = 86_400;

let days: Intl.DateTimeFormat | undefined;

export function day(time: number) {
  const parts = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  return (days ??= new Intl.DateTimeFormat(undefined, parts)).format(1000 * time);
}

/** With its day, unless that is today. */
export function hourOf(time: number) {
  const date = new Date(1000 * time);
  const hour = { hour: "numeric", minute: "2-digit" } as const;
  if (date.toDateString() === new Date().toDateString())
    return date.toLocaleTimeString(undefined, hour);
  const isThisWeek = Math.abs(time - Date.now() / 1000) < 6 * DAY;
  const day = isThisWeek
    ? { weekday: "short" as const }
    : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(undefined, { ...day, ...hour });
}

/** As a date-and-time box holds it: "2025-12-31T23:00". */
export function isoMinute(time: number) {
  const offset = 60 * new Date(1000 * time).getTimezoneOffset();
  return new Date(1000 * (time - offset)).toISOString().slice(0, 16);
}

export const isoDay = (time: number) => isoMinute(time).slice(0, 10);

/** 9:05, or 1:09:05. */
export function countdown(seconds: number) {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (count: number) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
