// A sound effect or a tune, and the text that describes one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sound/notes.hpp"

namespace ngrid {

enum class Wave { kSine, kSquare, kTriangle, kSaw, kNoise };

// The loudness of each note over time. All but `sustain` are seconds, within the note's length.
struct Envelope {
  double attack = 0;
  double decay = 0;  // With none, the note stays at full loudness.
  double sustain = 0;
  double release = 0.01;
};

// One instrument, which plays one note at a time.
struct Voice {
  Wave wave = Wave::kSquare;
  Melody melody;
  Envelope envelope;
  double volume = 1;
  double pitch = 0;    // Semitones.
  double vibrato = 0;  // Semitones.
  double duty = 0.5;
};

// A WAV file's contents.
struct Clip {
  int rate = 1;
  int channels = 1;
  std::vector<std::int16_t> samples;

  std::size_t frames() const { return samples.size() / channels; }
};

// Has either voices or a file. A voice that is shorter than the longest repeats.
struct Sound {
  std::vector<Voice> voices;
  int steps = 0;
  double seconds = 0;
  std::string file;
  Clip clip;
  double volume = 1;
  double pitch = 0;
};

inline constexpr std::size_t kLongestDescription = 1 << 18;
inline constexpr std::size_t kMostVoices = 16;

// Each line of a description is a property's name, a space and its value. The line "voice" begins
// a voice, which inherits what came before the first. A "file" runs to the end of the text, and is
// not read here.
Sound parse_sound(std::string_view description);

}  // namespace ngrid
