// What Emacs tells the speaker program. An order is one of these lines. The last two are followed
// by the description of a sound.
//
//   volume VOLUME
//   stop-music GAME
//   stop-effects GAME
//   music GAME FROM-SECONDS
//   effect GAME TIME VOLUME PITCH
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "sound/mixer.hpp"

namespace ngrid {

class Orders {
 public:
  using LoadClip = std::function<Clip(const std::string& file)>;
  using Change = std::function<void(Mixer&)>;

  explicit Orders(LoadClip load_clip) : load_clip_(std::move(load_clip)) {}

  // Does the slow work, and returns the rest, for which the caller must hold up the audio thread.
  // An effect whose TIME is long before `now`, in seconds, is too late to be played.
  Change prepare(std::string_view order, double now);

 private:
  std::shared_ptr<const Sound> sound_of(std::string_view description);

  LoadClip load_clip_;
  std::map<std::string, std::shared_ptr<const Sound>, std::less<>> sounds_;
  std::size_t kept_bytes_ = 0;
};

}  // namespace ngrid
