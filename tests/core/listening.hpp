// Measures samples as an ear would.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "sound/mixer.hpp"

namespace ngrid::listening {

inline constexpr int kRate = 48000;
using Samples = std::vector<Stereo>;

inline std::shared_ptr<const Sound> sound(const std::string& description) {
  return std::make_shared<Sound>(parse_sound(description));
}

inline Samples render(Mixer& mixer, double seconds) {
  Samples samples(static_cast<std::size_t>(seconds * kRate));
  mixer.render(samples);
  return samples;
}

inline Samples render(std::shared_ptr<const Sound> played, double seconds, Playing how = {}) {
  Samples samples(static_cast<std::size_t>(seconds * kRate));
  Synth(std::move(played), how, kRate).add_to(samples);
  return samples;
}

inline Samples part(const Samples& samples, double from, double to) {
  return {samples.begin() + std::lround(from * kRate), samples.begin() + std::lround(to * kRate)};
}

inline double peak(const Samples& samples) {
  float highest = 0;
  for (const Stereo& frame : samples) highest = std::max(highest, std::abs(frame.left));
  return highest;
}

// The largest step from one sample to the next. A click is a large one.
inline double roughness(const Samples& samples) {
  float largest = 0;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    largest = std::max(largest, std::abs(samples[at].left - samples[at - 1].left));
  }
  return largest;
}

inline double length(const Samples& samples) {
  const auto last = std::find_if(samples.rbegin(), samples.rend(),
                                 [](const Stereo& frame) { return frame.left != 0; });
  return static_cast<double>(samples.rend() - last) / kRate;
}

// From the times at which the wave rises through zero.
inline double hertz(const Samples& samples) {
  std::vector<double> rises;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    if (samples[at - 1].left < 0 && samples[at].left >= 0) rises.push_back(at);
  }
  return rises.size() < 2 ? 0 : (rises.size() - 1) * kRate / (rises.back() - rises.front());
}

// The amplitude of one frequency.
inline double strength(const Samples& samples, double frequency) {
  double real = 0;
  double imaginary = 0;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const double angle = 2 * std::numbers::pi * frequency * at / kRate;
    real += samples[at].left * std::cos(angle);
    imaginary += samples[at].left * std::sin(angle);
  }
  return 2 * std::hypot(real, imaginary) / samples.size();
}

}  // namespace ngrid::listening
