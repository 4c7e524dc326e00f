// Turns one sound into samples.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "sound/sound.hpp"

namespace ngrid {

struct Stereo {
  float left = 0;
  float right = 0;
};

// How a sound is played this time.
struct Playing {
  bool loops = false;
  double from_seconds = 0;
  double volume = 1;
  double pitch = 0;  // Semitones.

  bool operator==(const Playing&) const = default;
};

class Synth {
 public:
  Synth(std::shared_ptr<const Sound> sound, Playing how, int rate);

  // Adds the next samples to `out`.
  void add_to(std::span<Stereo> out);
  // Ends the sound within a few milliseconds, since ending it at once would click.
  void fade_out() { fading_ = true; }

  bool fading() const { return fading_; }
  bool finished() const { return time_ >= seconds_ || (fading_ && (fade_ <= 0 || !begun_)); }
  // Whether this has yet to begin, and would give the same samples as `other`.
  bool doubles(const Synth& other) const;

 private:
  struct Oscillator {
    std::size_t note = 0;
    double phase = 0;
    double noise = 0;
    Random random;
  };

  double voice_sample(const Voice& voice, Oscillator& oscillator) const;
  Stereo clip_sample() const;
  Stereo sample();

  std::shared_ptr<const Sound> sound_;
  Playing how_;
  double tick_;        // The seconds from one sample to the next.
  double clip_speed_;  // In the clip's frames a second.
  double seconds_;
  double time_;
  double fade_;
  bool fading_ = false;
  bool begun_ = false;
  std::vector<Oscillator> oscillators_;
};

}  // namespace ngrid
