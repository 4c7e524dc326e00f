// The back end for Emacs 28 to 31: each new raster is a file that Emacs loads into its image cache.
//
// Emacs may read an image's file again at any time, so the file stays as it is while the image is
// in use. Flushing an image makes Emacs lay out its frame twice, so unused images stay cached up to
// a budget, and are then dropped together. An unused image may lose its file to another.
#pragma once

#include <unordered_map>

#include "display/backend.hpp"
#include "system/scratch_file.hpp"

namespace ngrid {

struct ImageCapabilities {
  int emacs_version = 0;
  bool reads_tiff = false;
};

class ImageBackend final : public Backend {
 public:
  // With more images, Emacs would shorten `image-cache-eviction-delay' to a few seconds.
  static constexpr std::size_t kMaxUnusedImages = 256;
  static constexpr std::size_t kMaxUnusedPixels = 4 << 20;

  explicit ImageBackend(ImageCapabilities capabilities) : capabilities_(capabilities) {}

  DisplayCosts get_costs() const override;
  bool contains(std::uint64_t key) const override { return entries_.contains(key); }
  std::vector<ImageHandle> present(std::span<const ImageRequest> requests) override;
  void shrink() override;

 private:
  struct Entry;

  struct File {
    ScratchFile file;
    Entry* owner = nullptr;  // The image whose bytes it has.

    bool is_free() const { return owner == nullptr || !owner->in_use(); }
  };

  struct Entry {
    ImageHandle image;
    File* file = nullptr;
    std::int64_t last_frame = 0;
    bool reused = false;  // It was found again while unused, since the last eviction.

    bool in_use() const { return image.use_count() > 1; }
  };

  ImageHandle find_intact_image(std::uint64_t key);
  ImageHandle load_image(const ImageRequest& request);
  // Writes `bytes_` to a free file. If that fails, forgets the file and the images that it had.
  bool write_or_discard(File& file);
  File* acquire_file(bool prefers_reuse);
  void evict_if_over_budget();
  template <class Predicate>
  void evict_unused(Predicate should_evict);

  ImageCapabilities capabilities_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::vector<ImageHandle> orphans_;  // Still in Emacs's cache, and never to be shown again.
  std::vector<std::unique_ptr<File>> files_;
  std::size_t next_file_ = 0;
  std::size_t file_budget_ = 0;
  std::int64_t budget_frame_ = 0;  // When the budget was last computed.
  std::int64_t frame_ = 0;
  std::string bytes_;
};

}  // namespace ngrid
