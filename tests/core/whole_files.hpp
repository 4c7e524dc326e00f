#pragma once

#include <string>
#include <string_view>

#include "files/atomic_file.hpp"

inline void put(const std::string& path, std::string_view bytes) {
  ngrid::FileReplacement(path).commit(bytes);
}

inline std::string get(const std::string& path) {
  return ngrid::read_file(path, 1 << 20).value_or("(missing)");
}

// Each mark is an update of its own, which a writer that ignored the lock would lose.
inline void append_marks(const std::string& path, int count, const ngrid::LockWait& wait) {
  for (int mark = 0; mark < count; ++mark) {
    ngrid::FileReplacement replacement(path, wait);
    replacement.commit(replacement.read(1 << 20).value_or("") + "x");
  }
}
