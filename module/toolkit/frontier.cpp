#include "toolkit/frontier.hpp"

#include <new>

namespace ngrid {

void Frontier::restart(const Terrain& terrain, Distance lowest) {
  const Size size{terrain.size().width + 2, terrain.size().height + 2};
  if (!nodes_ || size != size_ || reached_ > UINT32_MAX - 4) {
    // Pages from calloc cost nothing until they are used, and most searches use few.
    nodes_.reset(static_cast<Node*>(std::calloc(size.area(), sizeof(Node))));
    if (!nodes_) throw std::bad_alloc();
    size_ = size;
    stride_ = size.width;
    reached_ = 0;
  }
  reached_ += 2;
  queue_.restart(lowest, kStraight * terrain.cheapest());
}

}  // namespace ngrid
