// Files that hold pictures for the editor.
#pragma once

#include <string>
#include <string_view>

#include "system/file.hpp"

namespace ngrid {

// How many more files this process could open, or about 1,000 if that is more.
std::size_t free_descriptors();

// A private file that other code in this process can open by name. On Linux it is in memory and
// has no directory, so nothing can remove it and it cannot outlive the process. Elsewhere, and with
// NGRID_NAMED_SCRATCH_FILES, it is in the temporary directory.
class ScratchFile {
 public:
  ScratchFile();
  ~ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;

  const std::string& path() const { return path_; }
  // False if the system has no room for the file.
  bool replace(std::string_view bytes) const;

 private:
  std::string path_;
  File file_;
};

}  // namespace ngrid
