#include "sound/sound.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace ngrid {
namespace {

constexpr int kLongestSoundSeconds = 3600;
constexpr double kShortestStepSeconds = 0.001;

struct SoundProperty {
  std::string_view name;
  std::string_view value;

  double between(int lowest, int highest) const {
    const std::optional<double> number = parse_decimal(value);
    if (!number || *number < lowest || *number > highest) {
      throw Error(":", name, " should be a number from ", lowest, " to ", highest, ", not ", value);
    }
    return *number;
  }
};

struct SoundTiming {
  std::optional<double> seconds;
  double tempo = 120;
  double beat = 2;
};

Wave wave_named(std::string_view name) {
  constexpr std::array<std::string_view, 5> kNames{"sine", "square", "triangle", "saw", "noise"};
  const auto index = std::find(kNames.begin(), kNames.end(), name) - kNames.begin();
  if (index == std::ssize(kNames)) {
    throw Error(":wave should be sine, square, triangle, saw or noise, not ", name);
  }
  return static_cast<Wave>(index);
}

// Each of these two returns whether it knew the property.
bool set_in_voice(Voice& voice, const SoundProperty& property) {
  const auto is = [&](std::string_view name) { return property.name == name; };
  Envelope& envelope = voice.envelope;
  // clang-format off
  if (is("wave")) voice.wave = wave_named(property.value);
  else if (is("notes")) voice.melody = parse_melody(property.value);
  else if (is("volume")) voice.volume *= property.between(0, 4);
  else if (is("pitch")) voice.pitch += property.between(-48, 48);
  else if (is("vibrato")) voice.vibrato = property.between(0, 12);
  else if (is("duty")) voice.duty = property.between(0, 1);
  else if (is("attack")) envelope.attack = property.between(0, kLongestSoundSeconds);
  else if (is("decay")) envelope.decay = property.between(0, kLongestSoundSeconds);
  else if (is("sustain")) envelope.sustain = property.between(0, 1);
  else if (is("release")) envelope.release = property.between(0, kLongestSoundSeconds);
  else return false;
  // clang-format on
  return true;
}

bool set_in_timing(SoundTiming& timing, const SoundProperty& property) {
  // clang-format off
  if (property.name == "seconds") timing.seconds = property.between(0, kLongestSoundSeconds);
  else if (property.name == "tempo") timing.tempo = property.between(1, 1000);
  else if (property.name == "beat") timing.beat = property.between(1, 32);
  else return false;
  // clang-format on
  return true;
}

void settle_length(Sound& sound, const SoundTiming& timing) {
  for (const Voice& voice : sound.voices) {
    if (voice.melody.steps == 0) throw Error("it needs :notes, such as \"C4 E4 G4\", or a :file");
    sound.steps = std::max(sound.steps, voice.melody.steps);
  }
  sound.seconds = timing.seconds.value_or(sound.steps * 60 / (timing.tempo * timing.beat));
  if (sound.seconds < sound.steps * kShortestStepSeconds) {
    throw Error(":seconds should give each note at least a thousandth of a second");
  }
}

}  // namespace

Sound parse_sound(std::string_view description) {
  if (description.size() > kLongestDescription) {
    throw Error("its text is over the limit of ", kLongestDescription, " characters");
  }
  Sound sound;
  SoundTiming timing;
  Voice shared;
  while (!description.empty() && !description.starts_with("file ")) {
    std::string_view line = take_until(description, "\n");
    const std::string_view name = take_until(line, " ");
    const SoundProperty property{name, line};
    if (name == "voice") {
      if (sound.voices.size() == kMostVoices) throw Error("it has over ", kMostVoices, " voices");
      sound.voices.push_back(shared);
    } else if (set_in_timing(timing, property)) {
      if (!sound.voices.empty()) throw Error(":", name, " belongs to the sound, not to a voice");
    } else if (!set_in_voice(sound.voices.empty() ? shared : sound.voices.back(), property)) {
      throw Error(":", name, " is not one of :wave :notes :seconds :tempo :beat :volume :pitch ",
                  ":attack :decay :sustain :release :duty :vibrato :voices :file :like");
    }
  }
  if (description.empty()) {
    if (sound.voices.empty()) sound.voices.push_back(shared);
    settle_length(sound, timing);
  } else {
    take_until(description, " ");
    sound.file = description;
    sound.volume = shared.volume;
    sound.pitch = shared.pitch;
  }
  return sound;
}

}  // namespace ngrid
