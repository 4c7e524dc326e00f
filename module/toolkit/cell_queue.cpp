#include "toolkit/cell_queue.hpp"

namespace ngrid {

void CellQueue::restart(Distance lowest, Distance step) {
  constexpr int kBandsPerStep = 128;
  priority_ = lowest;
  shift_ = std::bit_width(static_cast<std::uint64_t>(step / kBandsPerStep));
  links_.resize(1);
  free_ = 0;
  stacked_ = 0;
  tops_ = {};
  filled_ = {};
  heap_.clear();
}

void CellQueue::add_link() {
  links_.emplace_back();
  free_ = links_.size() - 1;
}

void CellQueue::push_on_heap(Waiting entry) {
  heap_.emplace_back();
  sift_up(heap_.size() - 1, entry);
}

Point CellQueue::pop_from_heap() {
  const Waiting first = heap_.front();
  const std::size_t last = heap_.size() - 1;
  // Sinking the hole to the bottom needs no branch that is hard to predict.
  std::size_t hole = 0;
  for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
    child += static_cast<std::size_t>(heap_[child + 1].priority < heap_[child].priority);
    heap_[hole] = heap_[child];
    hole = child;
  }
  sift_up(hole, heap_[last]);
  heap_.pop_back();
  priority_ = first.priority;
  return first.at;
}

void CellQueue::sift_up(std::size_t hole, Waiting entry) {
  for (; hole > 0 && entry.priority < heap_[(hole - 1) / 2].priority; hole = (hole - 1) / 2) {
    heap_[hole] = heap_[(hole - 1) / 2];
  }
  heap_[hole] = entry;
}

}  // namespace ngrid
