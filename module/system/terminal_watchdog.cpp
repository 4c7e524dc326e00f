#include "system/terminal_watchdog.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>
#endif

namespace ngrid {

#ifdef _WIN32

std::unique_ptr<TerminalWatchdog> watch_terminal(const std::string& /*device*/,
                                                 const std::string& /*bytes*/,
                                                 std::chrono::milliseconds /*patience*/) {
  return nullptr;
}

#else

namespace {

class ThreadWatchdog final : public TerminalWatchdog {
 public:
  ThreadWatchdog(std::string bytes, std::chrono::milliseconds patience)
      : bytes_(std::move(bytes)), patience_(patience) {}
  ThreadWatchdog(const ThreadWatchdog&) = delete;
  ThreadWatchdog& operator=(const ThreadWatchdog&) = delete;
  ~ThreadWatchdog() override {
    if (thread_.joinable()) {
      announce(ending_);
      thread_.join();
    }
    if (descriptor_ >= 0) close(descriptor_);
  }

  bool start(const std::string& device) {
    descriptor_ = open(device.c_str(), O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (isatty(descriptor_) == 0) return false;
    thread_ = std::thread([this] { watch(); });
    return true;
  }

  bool feed() override { return announce(fed_); }

 private:
  bool announce(bool& news) {
    const std::lock_guard lock(mutex_);
    news = true;
    changed_.notify_one();
    return std::exchange(written_, false);
  }

  void watch() {
    // Signals are for Emacs's own thread.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    std::unique_lock lock(mutex_);
    while (!ending_) {
      fed_ = false;
      if (!changed_.wait_for(lock, patience_, [this] { return fed_ || ending_; }) && !written_) {
        written_ = write(descriptor_, bytes_.data(), bytes_.size()) > 0;
      }
    }
  }

  std::string bytes_;
  std::chrono::milliseconds patience_;
  int descriptor_ = -1;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool fed_ = false;
  bool ending_ = false;
  bool written_ = false;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<TerminalWatchdog> watch_terminal(const std::string& device,
                                                 const std::string& bytes,
                                                 std::chrono::milliseconds patience) {
  auto watchdog = std::make_unique<ThreadWatchdog>(bytes, patience);
  if (!watchdog->start(device)) return nullptr;
  return watchdog;
}

#endif

}  // namespace ngrid
