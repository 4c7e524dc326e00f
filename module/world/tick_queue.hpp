// A game's time, and what is due in it: ticks, delays and the frames of animations. The queue reads
// no clock, so the same calls give the same order on every machine.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace ngrid {

using Nanoseconds = std::int64_t;

class TickQueue {
 public:
  using Id = std::int64_t;
  static constexpr Nanoseconds kLongest = Nanoseconds{86'400} * 1'000'000'000;

  struct Timing {
    Nanoseconds delay = 0;
    Nanoseconds period = 0;  // Zero for an entry that happens once.
  };
  // Of two that are due together, the lower id comes first.
  using Due = std::pair<Nanoseconds, Id>;

  Nanoseconds now() const { return now_; }
  std::optional<Due> next() const;
  std::optional<Timing> timing(Id id) const;

  // Replaces any entry with this id. Throws unless both times are from zero to a day.
  void schedule(Id id, Timing timing);
  void cancel(Id id);

  // Moves time on to the next entry and returns it, unless that comes after `limit`.
  std::optional<Id> pop(Nanoseconds limit);
  // Moves time toward `limit`, but stops short of the next entry. So whatever happens between
  // entries has a time at which nothing is due, and a replay needs only that time.
  void drift(Nanoseconds limit);

 private:
  struct Entry {
    Nanoseconds due;
    Nanoseconds period;
  };

  Nanoseconds now_ = 0;
  std::map<Id, Entry> entries_;
  std::set<Due> order_;
};

}  // namespace ngrid
