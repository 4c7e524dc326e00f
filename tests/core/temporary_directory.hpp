#pragma once

#include <filesystem>
#include <random>
#include <string>

// A file's name as the module takes it.
inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

class TemporaryDirectory {
 public:
  TemporaryDirectory() {
    std::random_device random;
    do {
      native_ = std::filesystem::temp_directory_path() / ("ngrid-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(native_));
    path_ = utf8_of(native_);
  }
  ~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(native_, ignored);
  }
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  const std::filesystem::path& native_path() const { return native_; }
  const std::string& path() const { return path_; }
  std::string operator/(const std::string& name) const { return path_ + "/" + name; }
  auto file_count() const {
    return std::distance(std::filesystem::directory_iterator(native_), {});
  }

 private:
  std::filesystem::path native_;
  std::string path_;
};
