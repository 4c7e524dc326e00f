#include "world/tick_queue.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace ngrid {

std::optional<TickQueue::Due> TickQueue::next() const {
  if (order_.empty()) return std::nullopt;
  return *order_.begin();
}

std::optional<TickQueue::Timing> TickQueue::timing(Id id) const {
  const auto found = entries_.find(id);
  if (found == entries_.end()) return std::nullopt;
  return Timing{found->second.due - now_, found->second.period};
}

void TickQueue::schedule(Id id, Timing timing) {
  if (std::min(timing.delay, timing.period) < 0 ||
      std::max(timing.delay, timing.period) > kLongest) {
    throw Error("A delay or a period is from nothing to a day");
  }
  cancel(id);
  entries_[id] = {now_ + timing.delay, timing.period};
  order_.emplace(now_ + timing.delay, id);
}

void TickQueue::cancel(Id id) {
  if (const auto entry = entries_.extract(id)) order_.erase({entry.mapped().due, id});
}

std::optional<TickQueue::Id> TickQueue::pop(Nanoseconds limit) {
  if (order_.empty() || order_.begin()->first > limit) return std::nullopt;
  const auto [due, id] = *order_.begin();
  now_ = due;
  if (const Nanoseconds period = entries_.at(id).period; period > 0) {
    schedule(id, {period, period});
  } else {
    cancel(id);
  }
  return id;
}

void TickQueue::drift(Nanoseconds limit) {
  if (!order_.empty()) limit = std::min(limit, order_.begin()->first - 1);
  now_ = std::max(now_, limit);
}

}  // namespace ngrid
