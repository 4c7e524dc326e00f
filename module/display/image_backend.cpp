#include "display/image_backend.hpp"

#include "display/image_file.hpp"

namespace ngrid {
namespace {

// Emacs makes about this much garbage in looking for a file.
constexpr std::size_t kMinFileBytes = 1024;
// An image of this size is seldom shown again, and rewriting a file is faster than growing one.
constexpr std::size_t kLargeImagePixels = 50'000;

// The back end takes a small share of the descriptors that the rest of Emacs leaves free.
std::size_t compute_file_budget(std::size_t open_count) {
  constexpr std::size_t kReserved = 64;
  constexpr std::size_t kShare = 6;
  return (std::max(free_descriptors() + open_count, kReserved) - kReserved) / kShare;
}

}  // namespace

DisplayCosts ImageBackend::get_costs() const {
  // From Emacs 29 on, each lookup copies the spec, and the scroll bar lays the window out again.
  return {.new_image = 100,
          .loaded_pixel = 0.006,
          .laid_out_image = capabilities_.emacs_version >= 29 ? 35.0 : 10.0};
}

std::vector<ImageHandle> ImageBackend::present(std::span<const ImageRequest> requests) {
  ++frame_;
  // Holding the cached images first keeps them and their files from being taken.
  std::vector<ImageHandle> images;
  images.reserve(requests.size());
  for (const ImageRequest& request : requests) images.push_back(find_intact_image(request.key));
  if (std::ranges::contains(images, nullptr)) evict_if_over_budget();
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (!images[i]) images[i] = find_intact_image(requests[i].key);
    if (!images[i]) images[i] = load_image(requests[i]);
  }
  return images;
}

ImageHandle ImageBackend::find_intact_image(std::uint64_t key) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return nullptr;
  Entry& entry = found->second;
  entry.reused = entry.reused || !entry.in_use();
  entry.last_frame = frame_;
  return entry.file == nullptr || entry.file->owner == &entry ? entry.image : nullptr;
}

ImageHandle ImageBackend::load_image(const ImageRequest& request) {
  const Raster raster = request.rasterize();
  ImageSpec spec{.type = encode_image_file(raster, capabilities_.reads_tiff, bytes_),
                 .size = raster.get_size(),
                 .shown = request.shown};
  if (const auto found = entries_.find(request.key); found != entries_.end()) {
    // Emacs still has the image, which only needs its file back.
    Entry& entry = found->second;
    if (!entry.file->is_free()) {
      orphans_.push_back(std::move(entry.image));
      entries_.erase(found);
    } else if (write_or_discard(*entry.file)) {
      entry.file->owner = &entry;
      return entry.image;
    }
  }
  File* file =
      bytes_.size() < kMinFileBytes ? nullptr : acquire_file(spec.size.area() >= kLargeImagePixels);
  if (file != nullptr && !write_or_discard(*file)) file = nullptr;
  if (file != nullptr) {
    spec.path = file->file.path();
  } else {
    spec.data = bytes_;
  }
  Entry& entry = entries_[request.key];
  entry = {std::make_shared<const ImageSpec>(std::move(spec)), file, frame_};
  if (file != nullptr) file->owner = &entry;
  return entry.image;
}

bool ImageBackend::write_or_discard(File& file) {
  if (file.file.replace(bytes_)) return true;
  std::erase_if(entries_, [&](const auto& item) {
    if (item.second.file == &file) orphans_.push_back(item.second.image);
    return item.second.file == &file;
  });
  std::erase_if(files_, [&](const auto& other) { return other.get() == &file; });
  return false;
}

ImageBackend::File* ImageBackend::acquire_file(bool prefers_reuse) {
  if (prefers_reuse) {
    File* newest = nullptr;
    for (const auto& file : files_) {
      if (file->owner == nullptr || !file->is_free()) continue;
      if (newest == nullptr || file->owner->last_frame > newest->owner->last_frame) {
        newest = file.get();
      }
    }
    if (newest != nullptr) return newest;
  }
  for (const auto& file : files_) {
    if (file->owner == nullptr) return file.get();
  }
  // Counting descriptors takes time, so a budget that is used up is trusted for a while.
  constexpr std::int64_t kBudgetLifetime = 64;
  const bool exhausted = !files_.empty() && files_.size() >= file_budget_;
  if (frame_ - budget_frame_ >= (exhausted ? kBudgetLifetime : 1)) {
    file_budget_ = compute_file_budget(files_.size());
    budget_frame_ = frame_;
  }
  if (files_.size() < file_budget_) return files_.emplace_back(std::make_unique<File>()).get();
  // Going round the files takes the one that was written longest ago.
  for (std::size_t tried = 0; tried < files_.size(); ++tried) {
    File& file = *files_[next_file_++ % files_.size()];
    if (file.is_free()) return &file;
  }
  return nullptr;
}

template <class Predicate>
void ImageBackend::evict_unused(Predicate should_evict) {
  for (ImageHandle& image : std::exchange(orphans_, {})) drop_image(std::move(image));
  for (auto at = entries_.begin(); at != entries_.end();) {
    Entry& entry = at->second;
    if (entry.in_use() || !should_evict(entry)) {
      ++at;
      continue;
    }
    if (entry.file != nullptr && entry.file->owner == &entry) entry.file->owner = nullptr;
    drop_image(std::move(entry.image));
    at = entries_.erase(at);
  }
}

void ImageBackend::evict_if_over_budget() {
  std::size_t count = orphans_.size();
  std::size_t pixels = 0;
  for (const ImageHandle& image : orphans_) pixels += image->size.area();
  for (const auto& [key, entry] : entries_) {
    if (entry.in_use()) continue;
    ++count;
    pixels += entry.image->size.area();
  }
  if (count <= kMaxUnusedImages && pixels <= kMaxUnusedPixels) return;

  // Images that were shown again get a second chance, within half of the budget.
  count = pixels = 0;
  evict_unused([&](Entry& entry) {
    return !std::exchange(entry.reused, false) || ++count > kMaxUnusedImages / 2 ||
           (pixels += entry.image->size.area()) > kMaxUnusedPixels / 2;
  });
  // The rest of Emacs may have opened more files meanwhile.
  file_budget_ = compute_file_budget(files_.size());
  if (files_.size() > file_budget_) shrink();
}

void ImageBackend::shrink() {
  evict_unused([](const Entry& /*entry*/) { return true; });
  std::erase_if(files_, [](const auto& file) { return file->owner == nullptr; });
  std::string().swap(bytes_);
}

}  // namespace ngrid
