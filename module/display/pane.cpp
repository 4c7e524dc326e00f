#include "display/pane.hpp"

namespace ngrid {

template <class ChangeFor>
std::vector<Change> Pane::changes_to(std::span<const Segment> segments, ChangeFor change_for) {
  std::vector<Change> changes;
  std::vector<Shown> shown;
  std::vector<int> vacated;
  const auto take_slot = [&] {
    std::vector<int>& source = vacated.empty() ? free_slots_ : vacated;
    if (source.empty()) return slot_count_++;
    const int slot = source.back();
    source.pop_back();
    return slot;
  };
  auto old = shown_.begin();
  for (const Segment& segment : segments) {
    for (; old != shown_.end() && old->start < segment.start; ++old) vacated.push_back(old->slot);
    const Shown* same_start =
        old != shown_.end() && old->start == segment.start ? &*old++ : nullptr;
    const int slot = same_start != nullptr ? same_start->slot : take_slot();
    if (same_start == nullptr || same_start->end != segment.end || same_start->key != segment.key) {
      changes.push_back(change_for(segment, slot));
    }
    shown.push_back({segment.start, segment.end, segment.key, slot});
  }
  for (; old != shown_.end(); ++old) vacated.push_back(old->slot);
  for (const int slot : vacated) {
    changes.push_back({slot, Shows::kBuffer});
    free_slots_.push_back(slot);
  }
  shown_ = std::move(shown);
  return changes;
}

void Pane::present_batches(FramePlan& plan, Size tile, const Resources& resources) {
  const struct {
    const Resources& resources;
    Size tile;
  } context{resources, tile};
  std::vector<ImageRequest> requests;
  requests.reserve(plan.batches.size());
  for (const TileBatch& batch : plan.batches) {
    // std::function holds two references without allocating.
    requests.push_back({batch.key,
                        batch.position,
                        {batch.size.width * tile.width, batch.size.height * tile.height},
                        batch.max_columns * tile.width,
                        [&batch, &context] {
                          return Raster(batch, context.resources.palette, context.tile,
                                        context.resources.scalable);
                        }});
  }
  images_ = resources.backend.present(requests);
  for (Segment& segment : plan.segments) {
    if (segment.shows != Shows::kPicture) continue;
    segment.key = hash_of(images_[segment.batch]->serial, segment.column, segment.looks.size());
  }
}

std::vector<Change> Pane::show(const LookRows& frame, const Viewport& viewport,
                               const Resources& resources) {
  FramePlan plan = plan_frame(frame, resources.palette, viewport, resources.backend, bands_);
  present_batches(plan, viewport.tile, resources);
  mixed_ = plan.mixed;

  const auto change_for = [&](const Segment& segment, int slot) {
    Change change{slot, segment.shows, segment.start, segment.end};
    const Look& look = resources.palette[segment.looks.front()];
    const int length = static_cast<int>(segment.looks.size());
    const Size tile = viewport.tile;
    if (segment.shows == Shows::kPicture) {
      change.image = images_[segment.batch];
      if (length * tile.width < change.image->shown.width) {
        change.slice = {segment.column * tile.width, 0, length * tile.width, tile.height};
      }
    } else if (segment.shows == Shows::kText) {
      change.line = compose_text(segment.looks, resources.palette, resources.codes);
    } else if (segment.shows == Shows::kGap) {
      change.width = segment.gap_width;
    } else {
      change.line.text = look.text;
      change.style = look.style;
      change.width = (segment.column + 1) * tile.width;
    }
    return change;
  };
  return changes_to(plan.segments, change_for);
}

std::vector<Change> Pane::show_art(const Art& art, std::uint64_t key, Size shown, int start,
                                   int end, Backend& backend) {
  bands_ = {};
  mixed_ = false;
  const ImageRequest request{hash_of(key, shown.width, shown.height), start, shown, shown.width,
                             [&] { return Raster(art); }};
  images_ = backend.present({&request, 1});
  const Segment segment{Shows::kPicture, start, end, {}, 0, 0, 0, hash_of(images_[0]->serial)};
  return changes_to({&segment, 1}, [&](const Segment& /*segment*/, int slot) {
    return Change{slot, Shows::kPicture, start, end, images_[0]};
  });
}

std::vector<Change> Pane::hide() {
  bands_ = {};
  images_.clear();
  mixed_ = true;
  return changes_to({}, [](const Segment& /*segment*/, int slot) { return Change{slot, {}}; });
}

}  // namespace ngrid
