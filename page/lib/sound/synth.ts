// Renders a list of notes to a clip, off the main thread, so that playing it later takes a single node.

/** Times are in seconds and pitches in hertz. A list of numbers is a curve, spread evenly over the note. */
export type Note = {
  length: number;
  at?: number;
  level?: number;
  /** Without one, the note is noise. */
  pitch?: number | number[];
  wave?: OscillatorType;
  /** Without one, the note is struck and dies away. */
  swell?: number[];
  /** Its type, frequency and Q. */
  filter?: [BiquadFilterType, number | number[], number];
};

let noise: AudioBuffer | undefined;

/** Seeded, so that a sound is the same every time. */
function makeNoise(sampleRate: number) {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let index = 0, seed = 1; index < samples.length; index++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    samples[index] = seed / 2 ** 31;
  }
  return buffer;
}

export function render(notes: Note[], gain: number, sampleRate: number) {
  const seconds = Math.max(...notes.map(({ at = 0, length }) => at + length));
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  const softened = new BiquadFilterNode(audio, { frequency: Math.min(7000, sampleRate * 0.45), Q: -3 });
  softened.connect(new GainNode(audio, { gain })).connect(audio.destination);
  for (const note of notes) play(audio, note).connect(softened);
  return audio.startRendering();
}

function play(
  audio: BaseAudioContext,
  { length, at = 0, level = 1, pitch, wave = "sine", swell, filter }: Note,
) {
  const follow = (param: AudioParam, value: number | number[]) =>
    Array.isArray(value) ? param.setValueCurveAtTime(value, at, length) : param.setValueAtTime(value, 0);

  noise ??= makeNoise(audio.sampleRate);
  const source = pitch
    ? new OscillatorNode(audio, { type: wave })
    : new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  if (pitch && "frequency" in source) follow(source.frequency, pitch);
  source.start(at);
  source.stop(at + length);

  const envelope = new GainNode(audio, { gain: 0 });
  if (swell)
    follow(
      envelope.gain,
      swell.map((share) => share * level),
    );
  else
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level, at + 0.003)
      .exponentialRampToValueAtTime(level / 300, at + length);

  if (!filter) return source.connect(envelope);
  const filtered = new BiquadFilterNode(audio, { type: filter[0], Q: filter[2] });
  follow(filtered.frequency, filter[1]);
  return source.connect(filtered).connect(envelope);
}
