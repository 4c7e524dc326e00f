#include "system/scratch_file.hpp"

#ifdef _WIN32
#include "system/windows.hpp"
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace ngrid {

#ifdef _WIN32

// A handle takes none of the editor's descriptors.
std::size_t free_descriptors() { return 1000; }

ScratchFile::ScratchFile() {
  std::array<wchar_t, MAX_PATH + 1> directory{};
  std::array<wchar_t, MAX_PATH + 1> name{};
  if (GetTempPathW(directory.size(), directory.data()) == 0 ||
      GetTempFileNameW(directory.data(), L"ngr", 0, name.data()) == 0) {
    return;
  }
  SetFileAttributesW(name.data(), FILE_ATTRIBUTE_TEMPORARY);
  path_ = from_utf16(name.data());
  file_ = File(path_, FileAccess::kUpdate);
}

#else

std::size_t free_descriptors() {
  // The editor cannot wait on a descriptor past this one, whatever the limit.
  constexpr rlim_t kMostUseful = 1024;
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return 0;
  std::vector<pollfd> all(std::min(limit.rlim_cur, kMostUseful));
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = {static_cast<int>(i), POLLIN, 0};
  if (poll(all.data(), all.size(), 0) < 0) return 0;
  return std::count_if(all.begin(), all.end(),
                       [](const pollfd& one) { return (one.revents & POLLNVAL) != 0; });
}

#if defined(__linux__) && !defined(NGRID_NAMED_SCRATCH_FILES)

ScratchFile::ScratchFile() {
  const int descriptor = memfd_create("ngrid", MFD_CLOEXEC);
  path_ = "/proc/self/fd/" + std::to_string(descriptor);
  file_ = File(descriptor);
}

#else

ScratchFile::ScratchFile() {
  const char* directory = std::getenv("TMPDIR");
  path_ = std::string(directory != nullptr ? directory : "/tmp") + "/ngrid-XXXXXX";
  file_ = File(mkostemp(path_.data(), O_CLOEXEC));
}

#endif
#endif

ScratchFile::~ScratchFile() {
  if (file_.is_open() && !path_.starts_with("/proc/")) remove_file(path_);
}

// Something else may have removed the name, as cleaners of temporary directories do.
bool ScratchFile::replace(std::string_view bytes) const {
  return file_.write_at(0, bytes) && file_.resize(bytes.size()) && file_facts(path_).has_value();
}

}  // namespace ngrid
