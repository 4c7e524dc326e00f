// Whose turn comes next. An actor's turns fall on the multiples of its period.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace ngrid {

class Turns {
 public:
  // From the time `now`. An actor with no period has no turns.
  void set_period(std::int64_t now, std::int64_t actor, std::optional<std::int64_t> period);
  // The next time at which there are turns, then those actors, lowest first. Empty if none has any.
  std::vector<std::int64_t> take_next();

 private:
  struct Actor {
    std::int64_t period;
    std::int64_t due;
  };

  std::map<std::int64_t, Actor> actors_;
  std::set<std::pair<std::int64_t, std::int64_t>> waiting_;  // Times and actors.
};

}  // namespace ngrid
