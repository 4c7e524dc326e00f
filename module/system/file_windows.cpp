#include "system/file.hpp"

#ifdef _WIN32

#include <cerrno>

#include "system/windows.hpp"

namespace ngrid {
namespace {

HANDLE native_handle(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

int errno_for(DWORD error) {
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
    case ERROR_DELETE_PENDING:
      return EEXIST;
    case ERROR_ACCESS_DENIED:
      return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
      return EBUSY;
    case ERROR_WRITE_PROTECT:
      return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
      return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_FUNCTION:
    case ERROR_NOT_SUPPORTED:
      return EINVAL;
    default:
      return EIO;
  }
}

bool succeeded(BOOL result) {
  if (result == FALSE) errno = errno_for(GetLastError());
  return result != FALSE;
}

// Shared in every way, so that others may rename or remove an open file, as on other systems.
std::intptr_t open_shared(const std::string& path, DWORD rights, DWORD disposition, Links links) {
  const DWORD flags =
      FILE_FLAG_BACKUP_SEMANTICS | (links == Links::kLeave ? FILE_FLAG_OPEN_REPARSE_POINT : 0);
  HANDLE handle = CreateFileW(to_utf16(path).c_str(), rights,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              disposition, flags, nullptr);
  succeeded(handle != INVALID_HANDLE_VALUE);
  return reinterpret_cast<std::intptr_t>(handle);
}

std::uint64_t join_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

OVERLAPPED at_offset(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

}  // namespace

File::File(const std::string& path, FileAccess access, Links links)
    : handle_(open_shared(path, GENERIC_READ | (access == FileAccess::kRead ? 0 : GENERIC_WRITE),
                          OPEN_EXISTING, links)) {}

// A new file takes its permissions from its directory.
File File::create(const std::string& path, const std::string& /*model*/) {
  File file;
  file.handle_ = open_shared(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW, Links::kLeave);
  // A removed file keeps its name, and denies all access, until its last user has closed it.
  if (!file.is_open() && errno == EACCES &&
      (GetFileAttributesW(to_utf16(path).c_str()) != INVALID_FILE_ATTRIBUTES ||
       errno_for(GetLastError()) != ENOENT)) {
    errno = EEXIST;
  }
  return file;
}

File::~File() {
  if (is_open()) CloseHandle(native_handle(handle_));
}

std::optional<FileFacts> File::facts() const {
  if (GetFileType(native_handle(handle_)) != FILE_TYPE_DISK) return FileFacts{};
  BY_HANDLE_FILE_INFORMATION about{};
  if (!succeeded(GetFileInformationByHandle(native_handle(handle_), &about))) return std::nullopt;
  const FILETIME& time = about.ftLastWriteTime;
  return FileFacts{(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
                   join_halves(about.nFileSizeHigh, about.nFileSizeLow), about.dwVolumeSerialNumber,
                   join_halves(about.nFileIndexHigh, about.nFileIndexLow),
                   static_cast<std::int64_t>(join_halves(time.dwHighDateTime, time.dwLowDateTime))};
}

// A lock here stops readers too, so it is on a byte far past the end.
LockResult File::try_lock() const {
  OVERLAPPED place = at_offset(std::uint64_t{1} << 40);
  if (succeeded(LockFileEx(native_handle(handle_),
                           LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))) {
    return LockResult::kTaken;
  }
  return errno == EBUSY ? LockResult::kBusy : LockResult::kUnsupported;
}

std::optional<std::size_t> File::read_at(std::uint64_t offset, std::span<char> block) const {
  OVERLAPPED place = at_offset(offset);
  DWORD length = 0;
  const BOOL done = ReadFile(native_handle(handle_), block.data(), static_cast<DWORD>(block.size()),
                             &length, &place);
  if (!succeeded(done || GetLastError() == ERROR_HANDLE_EOF)) return std::nullopt;
  return length;
}

bool File::write_at(std::uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    OVERLAPPED place = at_offset(offset);
    DWORD written = 0;
    const auto size = static_cast<DWORD>(bytes.substr(0, MAXLONG).size());
    if (!succeeded(WriteFile(native_handle(handle_), bytes.data(), size, &written, &place))) {
      return false;
    }
    bytes.remove_prefix(written);
    offset += written;
  }
  return true;
}

bool File::resize(std::uint64_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return succeeded(
      SetFileInformationByHandle(native_handle(handle_), FileEndOfFileInfo, &end, sizeof end));
}

bool File::flush() const {
  return succeeded(FlushFileBuffers(native_handle(handle_))) || errno == EINVAL;
}

std::optional<FileFacts> file_facts(const std::string& path, Links links) {
  const File file(path, FileAccess::kRead, links);
  return file.is_open() ? file.facts() : std::nullopt;
}

bool may_write_file(const std::string& path) {
  return File(path, FileAccess::kUpdate).is_open() || errno != EACCES;
}

std::string directory_part(const std::string& path) {
  return path.substr(0, path.find_last_of("/\\") + 1);
}

std::optional<std::string> link_target(const std::string& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(to_utf16(path).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return std::nullopt;
  FindClose(search);
  if ((entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0 ||
      entry.dwReserved0 != IO_REPARSE_TAG_SYMLINK) {
    return std::nullopt;
  }
  HANDLE file = native_handle(open_shared(path, 0, OPEN_EXISTING, Links::kFollow));
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetFinalPathNameByHandleW(file, name.data(), UNICODE_STRING_MAX_CHARS, 0));
  CloseHandle(file);
  return name.empty() ? std::nullopt : std::optional(from_utf16(name));
}

bool remove_file(const std::string& path) { return succeeded(DeleteFileW(to_utf16(path).c_str())); }

// Windows will not replace a file while a reader or a virus scanner has it open.
bool rename_file(const std::string& from, const std::string& to) {
  constexpr ULONGLONG kPatienceMilliseconds = 2000;
  const ULONGLONG deadline = GetTickCount64() + kPatienceMilliseconds;
  while (!succeeded(MoveFileExW(to_utf16(from).c_str(), to_utf16(to).c_str(),
                                MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))) {
    if ((errno != EACCES && errno != EBUSY) || GetTickCount64() > deadline) return false;
    Sleep(1);
  }
  return true;
}

}  // namespace ngrid

#endif
