// Plays many sounds at once, and keeps their sum within the range of a sample.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "sound/synth.hpp"

namespace ngrid {

class Mixer {
 public:
  static constexpr int kMostEffects = 32;

  explicit Mixer(int rate) : rate_(rate) {}

  // `game` is any number that tells whose sound this is. A sound that loops is the game's music,
  // and replaces what it had. An effect past the limit replaces the oldest.
  void play(int game, std::shared_ptr<const Sound> sound, Playing how);
  void stop_music(int game) { stop(game, true); }
  void stop_effects(int game) { stop(game, false); }
  // From 0 to 1.
  void set_volume(double volume);

  void render(std::span<Stereo> out);

 private:
  struct Channel {
    int game;
    bool music;
    Synth synth;
  };
  using Block = std::array<Stereo, 64>;

  void stop(int game, bool music);
  void make_room_for_effect();
  void next_block();

  int rate_;
  std::vector<Channel> channels_;
  // Mixing runs a block ahead, so that the gain can be lowered smoothly before a peak arrives.
  Block ahead_{};
  Block ready_{};
  std::size_t used_ = ready_.size();
  float limit_ = 1;
  float volume_ = 1;
  float heard_volume_ = 1;
};

}  // namespace ngrid
