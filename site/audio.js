// Plays jingles like a piezo buzzer behind felt.

const VOLUME = 0.05;
const CUTOFF_HZ = 2600;
const FADE_S = 0.008;
const REST_AFTER_MS = 2000;

/** @type {AudioContext | null} */
let context = null;
/** @type {{tone: OscillatorNode, volume: GainNode} | null} */
let playing = null;
let restTimer = 0;
let touched = false;

for (const type of ["pointerup", "mousedown", "keydown"]) {
  addEventListener(type, () => (touched = true), { capture: true, once: true });
}

/** @param {[number, number][]} notes hertz (0 for a rest) and milliseconds */
export function play(notes) {
  // Browsers allow no sound before the first touch, and a jingle held back would come too late.
  if (!touched || (!context && notes.length === 0)) return;
  const audio = (context ??= new AudioContext());
  audio.resume().catch(() => {});
  if (playing) {
    playing.volume.gain.cancelScheduledValues(0);
    playing.volume.gain.setTargetAtTime(0, audio.currentTime, FADE_S / 3);
    playing.tone.stop(audio.currentTime + FADE_S * 2);
  }

  const tone = new OscillatorNode(audio, { type: "square" });
  const felt = new BiquadFilterNode(audio, { type: "lowpass", frequency: CUTOFF_HZ });
  const volume = new GainNode(audio, { gain: 0 });
  tone.connect(felt).connect(volume).connect(audio.destination);
  let at = audio.currentTime + FADE_S * 2;
  tone.start(at);
  for (const [hertz, ms] of notes) {
    const end = at + ms / 1000;
    if (hertz > 0) {
      tone.frequency.setValueAtTime(hertz, at);
      volume.gain.setTargetAtTime(VOLUME, at, FADE_S / 3);
      volume.gain.setTargetAtTime(0, Math.max(at, end - FADE_S), FADE_S / 3);
    }
    at = end;
  }
  tone.stop(at + FADE_S);
  tone.onended = () => volume.disconnect();
  playing = { tone, volume };

  // A running context keeps the audio hardware awake.
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio.suspend(), (at - audio.currentTime) * 1000 + REST_AFTER_MS);
}
