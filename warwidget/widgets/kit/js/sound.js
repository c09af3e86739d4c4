// Quiet synthesised sounds. Each tone is [start in seconds, hertz, length in seconds, waveform].
const TONES = {
  flip: [[0, 210, 0.05, "triangle"]],
  war: [[0, 147, 0.16, "triangle"], [0.14, 147, 0.1, "triangle"], [0.26, 220, 0.3, "triangle"]],
  drum: [[0, 110, 0.18, "triangle"], [0, 220, 0.05, "triangle"]],
  roll: Array.from({ length: 8 }, (_, n) => [n * 0.055, 150 + n * 8, 0.05, "triangle"]),
  snap: [[0, 880, 0.06, "triangle"], [0.05, 1320, 0.12, "sine"]],
  burn: [[0, 196, 0.12, "triangle"], [0.1, 131, 0.22, "triangle"]],
  right: [[0, 659, 0.12, "sine"], [0.1, 988, 0.25, "sine"]],
  again: [[0, 392, 0.12, "sine"], [0.14, 440, 0.18, "sine"]],
  win: [523, 659, 784, 1047].map((hertz, n) => [n * 0.12, hertz, 0.35, "sine"]),
  lose: [[0, 330, 0.3, "sine"], [0.25, 262, 0.5, "sine"]],
  draw: [[0, 392, 0.25, "sine"], [0.25, 392, 0.4, "sine"]],
};
let drumbeats = 0;

// One for all the tables of a page.
function wakeAudio() {
  const audio = (window.warwidgetAudio ??= new AudioContext());
  if (audio.state !== "running") audio.resume();
  return audio;
}

// Safari starts audio only just after a touch, and a guest may then wait long for the first card.
function wakeAudioOnTouch(root, wanted, signal) {
  for (const type of ["click", "keydown"]) {
    root.addEventListener(type, () => wanted() && wakeAudio(), { capture: true, signal });
  }
}

function playSound(name) {
  // Browsers allow sound only once the page has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  const audio = wakeAudio();
  // Its clock is stopped, so tones would queue up, and later sound all at once.
  if (audio.state !== "running") return;
  // Each card staked on a war sounds a whole tone above the last.
  drumbeats = name === "drum" ? drumbeats + 1 : 0;
  for (const [start, frequency, length, type] of TONES[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type, detune: 200 * drumbeats });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.07, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
