#include "files/atomic_file.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <thread>
#include <utility>

#include "base/error.hpp"

namespace ngrid {
namespace {

[[noreturn]] void fail_on_file(const char* action, const std::string& path, int cause = errno) {
  throw Error("Cannot ", action, " ", path, ": ", std::strerror(cause));
}

void require_regular_file(const FileFacts& facts, const std::string& path) {
  if (!facts.regular) throw Error(path, " is not a regular file");
}

void require_whole_name(const std::string& path) {
  if (path.find('\0') != std::string::npos) throw Error("A file name cannot hold a null byte");
}

// Unlike realpath, this follows a link to a file that does not exist yet.
std::string follow_links(const std::string& start) {
  constexpr int kMostLinks = 40;
  require_whole_name(start);
  std::string path = start;
  for (int links = 0; links < kMostLinks; ++links) {
    const auto target = link_target(path);
    if (!target) return path;
    path = *target;
  }
  fail_on_file("write", start, ELOOP);
}

std::string draft_path_of(const std::string& path) {
  constexpr std::size_t kLongestStem = 240;
  const std::string directory = directory_part(path);
  return directory + "." + path.substr(directory.size(), kLongestStem) + ".ngrid-new";
}

// A lock counts only while the file has its name: its last holder may have renamed or removed it.
bool still_has_name(const File& file, const std::string& path) {
  const auto held = file.facts();
  const auto named = file_facts(path, Links::kLeave);
  return held && named && held->is_same_file(*named);
}

// NFS locks only what is open for writing, but another user's file may be read-only to us.
File open_to_lock(const std::string& path) {
  File file(path, FileAccess::kUpdate, Links::kLeave);
  if (file.is_open() || errno == ENOENT) return file;
  return {path, FileAccess::kRead, Links::kLeave};
}

File open_or_create(const std::string& path) {
  File file(path, FileAccess::kUpdate);
  if (file.is_open() || errno != ENOENT) return file;
  return File::create(path, path);
}

bool is_locked_by_other(const std::string& path) {
  const File file = open_to_lock(path);
  return file.is_open() && file.try_lock() == LockResult::kBusy;
}

// A full or failing disk could spoil an overwrite halfway. Other refusals concern only the draft.
bool forbids_overwriting(int cause) {
#ifdef EDQUOT
  if (cause == EDQUOT) return true;
#endif
  return cause == ENOSPC || cause == EIO;
}

[[noreturn]] void refuse_file_size(const std::string& path, std::size_t limit) {
  constexpr std::size_t kMebibyte = 1 << 20;
  if (limit % kMebibyte == 0)
    throw Error(path, " is over the limit of ", limit / kMebibyte, " MiB");
  throw Error(path, " is over the limit of ", limit, " bytes");
}

std::string read_open_file(const File& file, const std::string& path, std::size_t limit) {
  const auto facts = file.is_open() ? file.facts() : std::nullopt;
  if (!facts) fail_on_file("read", path);
  require_regular_file(*facts, path);
  if (facts->size > limit) refuse_file_size(path, limit);

  std::string bytes;
  bytes.reserve(facts->size);
  std::array<char, 16384> block{};
  while (true) {
    const auto length = file.read_at(bytes.size(), block);
    if (!length) fail_on_file("read", path);
    if (*length == 0) return bytes;
    bytes.append(block.data(), *length);
    if (bytes.size() > limit) refuse_file_size(path, limit);
  }
}

}  // namespace

std::optional<std::string> read_file(const std::string& path, std::size_t limit) {
  require_whole_name(path);
  const File file(path, FileAccess::kRead);
  if (!file.is_open() && errno == ENOENT) return std::nullopt;
  return read_open_file(file, path, limit);
}

FileReplacement::FileReplacement(const std::string& path, const LockWait& wait)
    : target_(follow_links(path)),
      draft_path_(draft_path_of(target_)),
      watch_length_(wait.unlocked_draft) {
  const auto deadline = Clock::now() + wait.longest;
  while (!try_lock()) {
    if (Clock::now() > deadline) {
      throw Error("Cannot write ", target_, ": another process holds its lock, ", draft_path_);
    }
    wait.meanwhile();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

bool FileReplacement::try_lock() {
  if (const auto old = file_facts(target_)) {
    require_regular_file(*old, target_);
    if (!may_write_file(target_) && errno != ENOENT) fail_on_file("write", target_);
  }
  File draft = File::create(draft_path_, target_);
  if (draft.is_open()) return lock_own_draft(std::move(draft));
  if (errno == EEXIST) return is_stuck_with_other_draft() && lock_in_place();
  if (forbids_overwriting(errno)) fail_on_file("write", target_);
  return lock_in_place();
}

// Where there are no locks, having made the draft is the lock.
bool FileReplacement::lock_own_draft(File draft) {
  if (draft.try_lock() == LockResult::kBusy || !still_has_name(draft, draft_path_)) return false;
  draft_ = std::move(draft);
  if (is_locked_by_other(target_)) release();
  return draft_.is_open();
}

// Removes an abandoned draft. True if there is one that cannot be removed.
bool FileReplacement::is_stuck_with_other_draft() {
  const File draft = open_to_lock(draft_path_);
  if (!draft.is_open() && errno == ENOENT) return false;
  const LockResult lock = draft.is_open() ? draft.try_lock() : LockResult::kUnsupported;
  const bool abandoned = lock == LockResult::kUnsupported
                             ? draft_has_stood_still()
                             : lock == LockResult::kTaken && still_has_name(draft, draft_path_);
  return abandoned && !remove_file(draft_path_) && errno != ENOENT;
}

// A file's date would be quicker to judge by, but a file server has a clock of its own.
bool FileReplacement::draft_has_stood_still() {
  const auto facts = file_facts(draft_path_, Links::kLeave).value_or(FileFacts{.regular = true});
  if (!facts.regular) return true;
  if (facts != watched_draft_) {
    watched_draft_ = facts;
    watch_ends_ = Clock::now() + watch_length_;
  }
  return Clock::now() > watch_ends_;
}

bool FileReplacement::lock_in_place() {
  File file = open_or_create(target_);
  if (!file.is_open() && errno == EEXIST) return false;
  if (!file.is_open()) fail_on_file("write", target_);
  if (file.try_lock() == LockResult::kBusy || is_locked_by_other(draft_path_) ||
      !still_has_name(file, target_)) {
    return false;
  }
  in_place_ = std::move(file);
  return true;
}

std::optional<std::string> FileReplacement::read(std::size_t limit) const {
  if (in_place_.is_open()) return read_open_file(in_place_, target_, limit);
  return read_file(target_, limit);
}

void FileReplacement::commit(std::string_view bytes) {
  if (draft_.is_open() && rename_draft(bytes)) {
    draft_ = {};
  } else {
    overwrite(bytes);
  }
  release();
}

bool FileReplacement::rename_draft(std::string_view bytes) const {
  if (!draft_.write_at(0, bytes) || !draft_.flush()) fail_on_file("write", target_);
  if (!still_has_name(draft_, draft_path_)) {
    throw Error("Cannot write ", target_, ": another process took its lock, ", draft_path_);
  }
  if (rename_file(draft_path_, target_)) return true;
  if (forbids_overwriting(errno)) fail_on_file("write", target_);
  return false;
}

// The file is never emptied, and it grows first, so that a lack of room changes none of it.
void FileReplacement::overwrite(std::string_view bytes) {
  if (!in_place_.is_open()) in_place_ = open_or_create(target_);
  const auto old = in_place_.is_open() ? in_place_.facts() : std::nullopt;
  if (!old) fail_on_file("write", target_);
  if (bytes.size() > old->size &&
      !(in_place_.write_at(old->size, bytes.substr(old->size)) && in_place_.flush())) {
    const int cause = errno;
    in_place_.resize(old->size);
    fail_on_file("write", target_, cause);
  }
  if (!in_place_.write_at(0, bytes.substr(0, old->size)) || !in_place_.resize(bytes.size()) ||
      !in_place_.flush()) {
    fail_on_file("write", target_);
  }
}

void FileReplacement::release() {
  if (draft_.is_open() && still_has_name(draft_, draft_path_)) remove_file(draft_path_);
  draft_ = {};
  in_place_ = {};
}

}  // namespace ngrid
