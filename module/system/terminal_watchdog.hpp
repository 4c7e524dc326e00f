// A terminal that reports key releases sends C-g as an escape sequence, which a busy Emacs does
// not read. This takes the terminal out of that mode when Emacs stalls, so that C-g interrupts.
#pragma once

#include <chrono>
#include <memory>
#include <string>

namespace ngrid {

class TerminalWatchdog {
 public:
  virtual ~TerminalWatchdog() = default;

  // Starts the wait again. Returns whether the bytes were written since the last call.
  virtual bool feed() = 0;
};

// Writes `bytes` to `device` once whenever it has not been fed for `patience`. Returns null if the
// device is not a terminal that can be opened.
std::unique_ptr<TerminalWatchdog> watch_terminal(const std::string& device,
                                                 const std::string& bytes,
                                                 std::chrono::milliseconds patience);

}  // namespace ngrid
