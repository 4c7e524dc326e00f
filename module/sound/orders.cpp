#include "sound/orders.hpp"

#include "base/error.hpp"

namespace ngrid {
namespace {

constexpr double kLatestEffectSeconds = 1;
constexpr std::size_t kMostKeptSoundBytes = 1 << 27;

double take_order_number(std::string_view& line, double lowest, double highest) {
  const std::string_view word = take_until(line, " ");
  const std::optional<double> number = parse_decimal(word);
  if (!number || *number < lowest || *number > highest) throw Error("Bad number in order: ", word);
  return *number;
}

}  // namespace

std::shared_ptr<const Sound> Orders::sound_of(std::string_view description) {
  if (const auto kept = sounds_.find(description); kept != sounds_.end()) return kept->second;
  auto sound = std::make_shared<Sound>(parse_sound(description));
  if (sound->voices.empty()) sound->clip = load_clip_(sound->file);

  std::size_t bytes = sizeof(Sound) + description.size() + 2 * sound->clip.samples.size();
  for (const Voice& voice : sound->voices) {
    bytes += sizeof(Voice) + sizeof(Note) * voice.melody.notes.size();
  }
  kept_bytes_ += bytes;
  if (kept_bytes_ > kMostKeptSoundBytes) {
    sounds_.clear();
    kept_bytes_ = bytes;
  }
  sounds_.emplace(description, sound);
  return sound;
}

Orders::Change Orders::prepare(std::string_view order, double now) {
  std::string_view line = take_until(order, "\n");
  const std::string_view verb = take_until(line, " ");
  if (verb == "volume") {
    return [volume = take_order_number(line, 0, 1)](Mixer& mixer) { mixer.set_volume(volume); };
  }
  const auto game = static_cast<int>(take_order_number(line, 0, 1e9));
  if (verb == "stop-music") return [game](Mixer& mixer) { mixer.stop_music(game); };
  if (verb == "stop-effects") return [game](Mixer& mixer) { mixer.stop_effects(game); };

  Playing how;
  if (verb == "music") {
    how.loops = true;
    how.from_seconds = take_order_number(line, 0, 1e12);
  } else if (verb == "effect") {
    if (now - take_order_number(line, 0, 1e12) > kLatestEffectSeconds) return [](Mixer&) {};
    how.volume = take_order_number(line, 0, 4);
    how.pitch = take_order_number(line, -48, 48);
  } else {
    throw Error("Unknown order: ", verb);
  }
  return [game, how, sound = sound_of(order)](Mixer& mixer) { mixer.play(game, sound, how); };
}

}  // namespace ngrid
