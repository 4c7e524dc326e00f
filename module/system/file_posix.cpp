#include "system/file.hpp"

#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <tuple>

namespace ngrid {
namespace {

using FileStatus = struct stat;

constexpr int kCommonOpenFlags = O_CLOEXEC | O_NONBLOCK | O_NOCTTY;

int descriptor_of(std::intptr_t handle) { return static_cast<int>(handle); }

FileFacts facts_from(const FileStatus& status) {
  return {S_ISREG(status.st_mode), static_cast<std::uint64_t>(status.st_size),
          static_cast<std::uint64_t>(status.st_dev), status.st_ino, status.st_mtime};
}

// Only root may give a file away, and some file systems have no owners or modes.
void copy_owner_and_mode(const FileStatus& model, int descriptor) {
  if (fchown(descriptor, model.st_uid, model.st_gid) != 0) {
    std::ignore = fchown(descriptor, static_cast<uid_t>(-1), model.st_gid);
  }
  fchmod(descriptor, model.st_mode & 07777);
}

// Passing the limit on file size would kill the process.
bool within_file_size_limit(std::uint64_t size) {
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || std::cmp_less_equal(size, limit.rlim_cur))
    return true;
  errno = EFBIG;
  return false;
}

}  // namespace

File::File(const std::string& path, FileAccess access, Links links)
    : handle_(open(path.c_str(), kCommonOpenFlags | (links == Links::kLeave ? O_NOFOLLOW : 0) |
                                     (access == FileAccess::kRead ? O_RDONLY : O_RDWR))) {}

File File::create(const std::string& path, const std::string& model) {
  FileStatus old{};
  const bool modelled = stat(model.c_str(), &old) == 0;
  File file;
  file.handle_ = open(path.c_str(), kCommonOpenFlags | O_RDWR | O_CREAT | O_EXCL,
                      modelled ? old.st_mode & 0600 : 0666);
  if (file.is_open() && modelled) copy_owner_and_mode(old, descriptor_of(file.handle_));
  return file;
}

File::~File() {
  if (is_open()) close(descriptor_of(handle_));
}

std::optional<FileFacts> File::facts() const {
  FileStatus status{};
  if (fstat(descriptor_of(handle_), &status) != 0) return std::nullopt;
  return facts_from(status);
}

LockResult File::try_lock() const {
  if (flock(descriptor_of(handle_), LOCK_EX | LOCK_NB) == 0) return LockResult::kTaken;
  return errno == EWOULDBLOCK || errno == EINTR ? LockResult::kBusy : LockResult::kUnsupported;
}

std::optional<std::size_t> File::read_at(std::uint64_t offset, std::span<char> block) const {
  while (true) {
    const ssize_t length =
        pread(descriptor_of(handle_), block.data(), block.size(), static_cast<off_t>(offset));
    if (length >= 0) return length;
    if (errno != EINTR) return std::nullopt;
  }
}

bool File::write_at(std::uint64_t offset, std::string_view bytes) const {
  if (!within_file_size_limit(offset + bytes.size())) return false;
  while (!bytes.empty()) {
    const ssize_t written =
        pwrite(descriptor_of(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (written < 0 && errno != EINTR) return false;
    if (written <= 0) continue;
    bytes.remove_prefix(written);
    offset += written;
  }
  return true;
}

bool File::resize(std::uint64_t size) const {
  return ftruncate(descriptor_of(handle_), static_cast<off_t>(size)) == 0;
}

bool File::flush() const {
#ifdef F_FULLFSYNC
  // On macOS, fsync leaves the bytes in the drive's cache.
  if (fcntl(descriptor_of(handle_), F_FULLFSYNC) == 0) return true;
#endif
  while (fsync(descriptor_of(handle_)) != 0) {
    if (errno != EINTR) return errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
  }
  return true;
}

std::optional<FileFacts> file_facts(const std::string& path, Links links) {
  FileStatus status{};
  if ((links == Links::kFollow ? stat : lstat)(path.c_str(), &status) != 0) return std::nullopt;
  return facts_from(status);
}

bool may_write_file(const std::string& path) {
  return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

std::string directory_part(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::optional<std::string> link_target(const std::string& path) {
  std::array<char, PATH_MAX> name{};
  const ssize_t length = readlink(path.c_str(), name.data(), name.size());
  if (length <= 0) return std::nullopt;
  return (name[0] == '/' ? "" : directory_part(path)).append(name.data(), length);
}

bool remove_file(const std::string& path) { return unlink(path.c_str()) == 0; }

bool rename_file(const std::string& from, const std::string& to) {
  if (rename(from.c_str(), to.c_str()) != 0) return false;
  // The new file is in place, so a directory that cannot be flushed is no failure.
  const File directory(directory_part(to) + ".", FileAccess::kRead);
  if (directory.is_open()) directory.flush();
  return true;
}

}  // namespace ngrid

#endif
