// Whole files, read within a limit and replaced all at once.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "system/file.hpp"

namespace ngrid {

// Nothing if there is no such file. Throws if it is over `limit` bytes or is not a regular file.
std::optional<std::string> read_file(const std::string& path, std::size_t limit);

struct LockWait {
  std::chrono::milliseconds longest{5000};
  // Where there are no locks, a draft that does not change for this long counts as abandoned.
  std::chrono::milliseconds unlocked_draft{2500};
  // Runs while another writer has the lock, and may throw to give up.
  std::function<void()> meanwhile = [] {};
};

// The sole right to replace a file, held until `commit` or destruction. Readers need no lock.
//
// The lock is on a draft beside the file, which `commit` renames over it. So the kernel frees a
// dead writer's lock, and the next writer clears its draft away. Where the directory allows no
// draft or no renaming, the file itself is locked and overwritten. Each kind of writer takes its
// own lock and then looks at the other kind's, so two never go ahead together.
class FileReplacement {
 public:
  explicit FileReplacement(const std::string& path, const LockWait& wait = {});
  ~FileReplacement() { release(); }
  FileReplacement(const FileReplacement&) = delete;
  FileReplacement& operator=(const FileReplacement&) = delete;

  // As `read_file`, which some network file systems refuse while the file is locked.
  std::optional<std::string> read(std::size_t limit) const;
  // Returns once the bytes are on the disk. If it throws, the old file is intact, unless the disk
  // itself failed during an overwrite.
  void commit(std::string_view bytes);

 private:
  using Clock = std::chrono::steady_clock;

  bool try_lock();
  bool lock_own_draft(File draft);
  bool is_stuck_with_other_draft();
  bool draft_has_stood_still();
  bool lock_in_place();
  bool rename_draft(std::string_view bytes) const;
  void overwrite(std::string_view bytes);
  void release();

  std::string target_;
  std::string draft_path_;
  File draft_;
  File in_place_;
  // Another writer's draft that no lock vouches for, and when it will count as abandoned.
  std::optional<FileFacts> watched_draft_;
  Clock::time_point watch_ends_;
  Clock::duration watch_length_;
};

}  // namespace ngrid
