// A chime and a buzz.

import { tastes } from "./tastes";

let audio: AudioContext | undefined;

// A browser allows sound only after a tap or a key.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (!tastes.value.sound || audio?.state === "running" || !window.AudioContext) return;
    (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

export function chime(pitches: number[]) {
  if (!tastes.value.sound || !audio) return;
  navigator.vibrate?.(80);
  // Tones that were queued while the phone slept would all sound when it woke.
  if (audio.state !== "running") return;
  for (const [nth, frequency] of pitches.entries()) {
    const start = audio.currentTime + 0.11 * nth;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}
