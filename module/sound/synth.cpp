#include "sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ngrid {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;
constexpr double kShortestRamp = 0.002;  // A quicker change of loudness is heard as a click.
constexpr double kFadeSeconds = 0.008;
constexpr double kVibratoHertz = 6;
constexpr double kVoiceLevel = 0.3;  // Three voices fit in the range of a sample.
constexpr double kNoiseChangesPerCycle = 8;

double semitone_ratio(double semitones) { return std::exp2(semitones / 12); }

double ramps(double time, double seconds, double attack, double release) {
  // In a note that is too short for both, they shrink together.
  const double squeeze = std::min(1.0, seconds / (attack + release));
  const double level = std::min(time / attack, (seconds - time) / release) / squeeze;
  return std::clamp(level, 0.0, 1.0);
}

double envelope_level(const Envelope& envelope, double time, double seconds) {
  const double attack = std::max(envelope.attack, kShortestRamp);
  const double level = ramps(time, seconds, attack, std::max(envelope.release, kShortestRamp));
  if (envelope.decay == 0) return level;
  const double left =
      1 - std::clamp((time - attack) / std::max(envelope.decay, kShortestRamp), 0.0, 1.0);
  return level * std::lerp(envelope.sustain, 1.0, left * left);
}

// Rounds off a wave's jump at phase 0, which would otherwise alias into tones that are out of
// tune. This is the method known as PolyBLEP.
double jump_correction(double phase, double advance) {
  const double after = 1 - phase / advance;
  const double before = 1 - (1 - phase) / advance;
  if (after > 0) return -after * after;
  return before > 0 ? before * before : 0;
}

double saw_at(double phase, double advance) {
  phase -= std::floor(phase);
  return 2 * phase - 1 - jump_correction(phase, advance);
}

}  // namespace

Synth::Synth(std::shared_ptr<const Sound> sound, Playing how, int rate)
    : sound_(std::move(sound)),
      how_(how),
      tick_(1.0 / rate),
      clip_speed_(sound_->clip.rate * semitone_ratio(sound_->pitch + how.pitch)),
      seconds_(sound_->voices.empty() ? sound_->clip.frames() / clip_speed_ : sound_->seconds),
      time_(seconds_ > 0 ? std::fmod(how.from_seconds, seconds_) : 0),
      fade_(how.loops ? 0 : 1),
      oscillators_(sound_->voices.size()) {}

bool Synth::doubles(const Synth& other) const {
  return !begun_ && !fading_ && sound_ == other.sound_ && how_ == other.how_;
}

double Synth::voice_sample(const Voice& voice, Oscillator& oscillator) const {
  const std::vector<Note>& notes = voice.melody.notes;
  if (notes.empty()) return 0;
  const double step_seconds = seconds_ / sound_->steps;
  const double step = std::fmod(time_ / step_seconds, voice.melody.steps);
  std::size_t& index = oscillator.note;
  if (step < notes[index].start) index = 0;
  while (index + 1 < notes.size() && notes[index + 1].start <= step) ++index;

  const Note& note = notes[index];
  const double time = (step - note.start) * step_seconds;
  // A voice that repeats may be cut short by the end of the sound.
  const double seconds = std::min(note.steps * step_seconds, time + seconds_ - time_);
  if (time < 0 || time >= seconds) return 0;

  double semitones = voice.pitch + how_.pitch;
  if (voice.vibrato > 0) semitones += voice.vibrato * std::sin(kFullTurn * kVibratoHertz * time);
  double hertz = note.hertz * semitone_ratio(semitones);
  if (note.last_hertz != note.hertz)
    hertz *= std::pow(note.last_hertz / note.hertz, time / seconds);
  const double advance = std::min(hertz * tick_, 0.5);

  double& phase = oscillator.phase;
  phase += voice.wave == Wave::kNoise ? advance * kNoiseChangesPerCycle : advance;
  if (phase >= 1) {
    phase -= std::floor(phase);
    oscillator.noise = 2 * oscillator.random.fraction() - 1;
  }
  const double level = voice.volume * envelope_level(voice.envelope, time, seconds);
  switch (voice.wave) {
    case Wave::kSine:
      return level * std::sin(kFullTurn * phase);
    case Wave::kSquare:
      // The difference of two saws has no constant part, whatever the duty.
      return level * 0.6 * (saw_at(phase, advance) - saw_at(phase + voice.duty, advance));
    case Wave::kTriangle:
      return level * (4 * std::abs(phase - 0.5) - 1);
    case Wave::kSaw:
      return level * saw_at(phase, advance);
    case Wave::kNoise:
      break;
  }
  return level * oscillator.noise;
}

Stereo Synth::clip_sample() const {
  const Clip& clip = sound_->clip;
  const double position = time_ * clip_speed_;
  const std::size_t frame = std::min(static_cast<std::size_t>(position), clip.frames() - 1);
  const std::size_t next = (frame + 1) % clip.frames();
  const double edges = how_.loops ? 1 : ramps(time_, seconds_, kShortestRamp, kShortestRamp);
  const auto channel = [&](int index) {
    const double value = std::lerp(clip.samples[frame * clip.channels + index],
                                   clip.samples[next * clip.channels + index], position - frame);
    return static_cast<float>(value * edges * sound_->volume / 32768);
  };
  return {channel(0), channel(clip.channels - 1)};
}

Stereo Synth::sample() {
  if (sound_->voices.empty()) return clip_sample();
  double sum = 0;
  for (std::size_t index = 0; index < oscillators_.size(); ++index) {
    sum += voice_sample(sound_->voices[index], oscillators_[index]);
  }
  const auto value = static_cast<float>(sum * kVoiceLevel);
  return {value, value};
}

void Synth::add_to(std::span<Stereo> out) {
  if (finished()) return;
  begun_ = true;
  for (Stereo& frame : out) {
    if (finished()) break;
    fade_ = std::clamp(fade_ + (fading_ ? -tick_ : tick_) / kFadeSeconds, 0.0, 1.0);
    const auto gain = static_cast<float>(fade_ * how_.volume);
    const Stereo value = sample();
    frame.left += value.left * gain;
    frame.right += value.right * gain;
    time_ += tick_;
    if (how_.loops && time_ >= seconds_) time_ = std::fmod(time_, seconds_);
  }
}

}  // namespace ngrid
