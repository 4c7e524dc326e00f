#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace ngrid {
namespace {

constexpr float kLoudestSample = 0.95F;
constexpr float kRecoverySeconds = 0.5F;
constexpr float kVolumeChangeSeconds = 0.01F;

float highest_safe_gain(std::span<const Stereo> block) {
  float peak = kLoudestSample;
  for (const Stereo& frame : block) {
    peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
  }
  return kLoudestSample / peak;
}

}  // namespace

void Mixer::play(int game, std::shared_ptr<const Sound> sound, Playing how) {
  Synth synth(std::move(sound), how, rate_);
  if (how.loops) {
    stop_music(game);
  } else {
    // Ten coins taken in one tick should not be ten times as loud.
    for (const Channel& channel : channels_) {
      if (channel.game == game && channel.synth.doubles(synth)) return;
    }
    make_room_for_effect();
  }
  std::erase_if(channels_, [](const Channel& channel) { return channel.synth.finished(); });
  channels_.push_back({game, how.loops, std::move(synth)});
}

void Mixer::make_room_for_effect() {
  const auto is_effect = [](const Channel& channel) {
    return !channel.music && !channel.synth.fading();
  };
  if (std::count_if(channels_.begin(), channels_.end(), is_effect) >= kMostEffects) {
    std::find_if(channels_.begin(), channels_.end(), is_effect)->synth.fade_out();
  }
}

void Mixer::stop(int game, bool music) {
  for (Channel& channel : channels_) {
    if (channel.game == game && channel.music == music) channel.synth.fade_out();
  }
}

void Mixer::set_volume(double volume) {
  volume_ = static_cast<float>(volume);
  if (channels_.empty()) heard_volume_ = volume_;
}

void Mixer::next_block() {
  ready_ = ahead_;
  ahead_ = {};
  for (Channel& channel : channels_) channel.synth.add_to(ahead_);
  std::erase_if(channels_, [](const Channel& channel) { return channel.synth.finished(); });

  const float seconds = static_cast<float>(ready_.size()) / rate_;
  const float limit = std::min({highest_safe_gain(ready_), highest_safe_gain(ahead_),
                                limit_ * (1 + seconds / kRecoverySeconds)});
  const float change = seconds / kVolumeChangeSeconds;
  const float volume = std::clamp(volume_, heard_volume_ - change, heard_volume_ + change);
  for (std::size_t index = 0; index < ready_.size(); ++index) {
    const float part = static_cast<float>(index + 1) / ready_.size();
    const float gain = std::lerp(limit_, limit, part) * std::lerp(heard_volume_, volume, part);
    ready_[index].left *= gain;
    ready_[index].right *= gain;
  }
  limit_ = limit;
  heard_volume_ = volume;
  used_ = 0;
}

void Mixer::render(std::span<Stereo> out) {
  for (Stereo& frame : out) {
    if (used_ == ready_.size()) next_block();
    frame = ready_[used_++];
  }
}

}  // namespace ngrid
