#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace ngrid {

// Lets a long loop be interrupted: now and then it calls a function, which may throw.
class Poll {
 public:
  Poll() = default;
  explicit Poll(std::function<void()> check) : check_(std::move(check)) {}

  // Counts work done, in cells.
  void operator()(std::size_t work = 1) {
    done_ += work;
    if (done_ < kInterval) return;
    done_ = 0;
    if (check_) check_();
  }

 private:
  static constexpr std::size_t kInterval = 1 << 15;
  std::function<void()> check_;
  std::size_t done_ = 0;
};

}  // namespace ngrid
