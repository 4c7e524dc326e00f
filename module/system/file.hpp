// The system's files. Names are bytes, or UTF-8 on Windows. What fails sets errno.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace ngrid {

struct FileFacts {
  bool is_same_file(const FileFacts& other) const {
    return device == other.device && index == other.index;
  }
  bool operator==(const FileFacts& other) const = default;

  bool regular = false;
  std::uint64_t size = 0;
  std::uint64_t device = 0;
  std::uint64_t index = 0;
  std::int64_t modified = 0;  // In the system's own unit.
};

enum class Links { kFollow, kLeave };
enum class FileAccess { kRead, kUpdate };
enum class LockResult { kTaken, kBusy, kUnsupported };

// An open file, which no child process inherits. Opening never waits, even for a named pipe.
class File {
 public:
  File() = default;
  // Takes over a descriptor, or on Windows a handle.
  explicit File(std::intptr_t handle) : handle_(handle) {}
  File(const std::string& path, FileAccess access, Links links = Links::kFollow);
  // Makes a file that does not exist yet. If `model` exists, the new file is never open to more
  // users than that is, and takes its owner and permissions where the system allows.
  static File create(const std::string& path, const std::string& model);

  ~File();
  File(File&& other) noexcept : handle_(std::exchange(other.handle_, kClosed)) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  bool is_open() const { return handle_ != kClosed; }
  std::optional<FileFacts> facts() const;
  // The lock keeps out only other lockers, and ends when the file is closed or its holder dies.
  LockResult try_lock() const;

  // Returns how many bytes came, which is 0 at the end.
  std::optional<std::size_t> read_at(std::uint64_t offset, std::span<char> block) const;
  bool write_at(std::uint64_t offset, std::string_view bytes) const;
  bool resize(std::uint64_t size) const;
  // Waits until the bytes are on the disk, where the file system can tell.
  bool flush() const;

 private:
  static constexpr std::intptr_t kClosed = -1;
  std::intptr_t handle_ = kClosed;
};

std::optional<FileFacts> file_facts(const std::string& path, Links links = Links::kFollow);
bool may_write_file(const std::string& path);
// With its final separator, or empty.
std::string directory_part(const std::string& path);
// The name that a symbolic link stands for, or nothing if `path` is not one.
std::optional<std::string> link_target(const std::string& path);
bool remove_file(const std::string& path);
// Replaces `to` in one step, and waits until the disk has the change. `from` may be open.
bool rename_file(const std::string& from, const std::string& to);

}  // namespace ngrid
