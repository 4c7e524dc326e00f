#include "toolkit/turns.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace ngrid {
namespace {

void check_turn_time(std::int64_t time) {
  if (time < 0 || time > INT64_MAX / 2) throw Error("This game has run out of turns");
}

}  // namespace

void Turns::set_period(std::int64_t now, std::int64_t actor, std::optional<std::int64_t> period) {
  check_turn_time(now);
  if (period) check_turn_time(std::max<std::int64_t>(*period, 0) - 1);
  if (const auto old = actors_.extract(actor)) waiting_.erase({old.mapped().due, actor});
  if (!period) return;
  actors_[actor] = {*period, (now / *period + 1) * *period};
  waiting_.emplace(actors_[actor].due, actor);
}

std::vector<std::int64_t> Turns::take_next() {
  if (waiting_.empty()) return {};
  std::vector next{waiting_.begin()->first};
  check_turn_time(next[0]);
  while (waiting_.begin()->first == next[0]) {
    auto turn = waiting_.extract(waiting_.begin());
    Actor& actor = actors_[next.emplace_back(turn.value().second)];
    turn.value().first = actor.due += actor.period;
    waiting_.insert(std::move(turn));
  }
  return next;
}

}  // namespace ngrid
