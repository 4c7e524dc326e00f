#include "world/tileset.hpp"

#include <numeric>

#include "base/error.hpp"

namespace ngrid {

bool Tile::invisible() const {
  if (art.pixels().empty()) return object == 0 && label.blank() && !label.paper.visible();
  return !art.mean_color().visible();
}

Tile Tile::tinted(Color color, int amount) const {
  Tile tile = *this;
  tile.label.ink = label.ink.toward(color, amount);
  tile.label.paper = label.paper.toward(color, amount);
  if (!art.pixels().empty()) tile.art = art.tinted(color, amount);
  return tile;
}

void Tileset::define(Cell cell, Tile tile) {
  tiles_.insert_or_assign(cell, std::move(tile));
  defined_.set(cell, 1);
  shown_as_.erase(cell);
  ++revision_;
}

void Tileset::define_parts(const Tile& tile, bool drawn) {
  const bool shared = drawn && tile.parts.size() > 1;
  const Size size{std::max(tile.art.size().width / tile.cells.width, 1),
                  std::max(tile.art.size().height / tile.cells.height, 1)};
  for (int i = 0; i < std::ssize(tile.parts); ++i) {
    Tile part = i == 0 ? tile : Tile{tile.label, Art(), tile.object, tile.flags};
    const Point at{i % tile.cells.width * size.width, i / tile.cells.width * size.height};
    part.art = shared ? tile.art.cut({at.x, at.y, size.width, size.height}) : tile.art;
    if (shared && i == 0) part.whole = tile.art;
    define(tile.parts[i], std::move(part));
  }
}

void Tileset::show_as(Cell cell, Cell other) {
  Cell& shown = shown_as_.try_emplace(cell, cell).first->second;
  if (shown != other) ++revision_;
  shown = other;
}

Cell Tileset::intern(const Label& label) {
  std::tuple key{label.text, style_of(label.ink, label.paper), label.paper.visible(),
                 label.highlighted};
  const auto found = label_cells_.find(key);
  if (found != label_cells_.end()) return found->second;
  if (free_labels_.empty()) {
    if (labels_.size() == kMostLabels) {
      throw Error("A game can have at most ", kMostLabels,
                  " combinations of letters and colours in its cells");
    }
    free_labels_.push_back(kFirstLabel + labels_.size());
    labels_.emplace_back();
  }
  const Cell cell = free_labels_.back();
  free_labels_.pop_back();
  labels_[cell - kFirstLabel] = label;
  return label_cells_[std::move(key)] = cell;
}

void Tileset::sweep(const std::vector<const Grid*>& grids) {
  if (label_cells_.empty()) return;
  std::vector<bool> used(labels_.size());
  for (const Grid* grid : grids) {
    for (const Cell cell : grid->cells()) {
      if (cell >= kFirstLabel) used.at(cell - kFirstLabel) = true;
    }
  }
  std::erase_if(label_cells_, [&](const auto& entry) {
    if (used[entry.second - kFirstLabel]) return false;
    free_labels_.push_back(entry.second);
    return true;
  });
  next_sweep_ = label_cells_.size() + kFirstSweep;
  ++revision_;
}

const Tile* Tileset::find(Cell cell) const {
  const auto found = tiles_.find(cell);
  return found == tiles_.end() ? nullptr : &found->second;
}

const Label* Tileset::label_of(Cell cell) const {
  if (cell >= kFirstLabel) return &label(cell);
  const Tile* tile = find(cell);
  return tile == nullptr ? nullptr : &tile->label;
}

Cell Tileset::shown(Cell cell) const {
  const auto other = shown_as_.find(cell);
  return other == shown_as_.end() ? cell : other->second;
}

int Tileset::finest_side() const {
  constexpr int kFinest = 64;
  int common = 1;
  int largest = 1;
  for (const auto& [cell, tile] : tiles_) {
    for (const int side : {tile.art.size().width, tile.art.size().height}) {
      common = std::min(std::lcm(common, std::max(side, 1)), kFinest + 1);
      largest = std::max(largest, side);
    }
  }
  return common <= kFinest ? common : std::min(largest, kFinest);
}

Tile Tileset::appearance(Cell cell) const {
  cell = shown(cell);
  if (const Tile* tile = find(cell)) return *tile;
  if (cell >= kFirstLabel) return {label(cell)};
  const bool printable = cell >= U' ' && cell < kEmpty && (cell < 0x7f || cell >= 0xa0);
  return {Label{std::u32string(1, printable ? cell : U' '), kWhite, {}}};
}

bool Tileset::is_kind(Cell cell, Cell kind) const {
  if (cell == kind) return true;
  const Tile* tile = find(cell);
  return tile != nullptr && std::count(tile->flags.begin(), tile->flags.end(), kind) > 0;
}

bool Tileset::is_flag(Cell flag) const {
  return std::any_of(tiles_.begin(), tiles_.end(), [&](const auto& entry) {
    return entry.first != flag && is_kind(entry.first, flag);
  });
}

CellSet Tileset::cells_of(const std::vector<Cell>& kinds) const {
  CellSet cells;
  for (const Cell kind : kinds) {
    cells.set(kind, 1);
    if (kind < kFirstNamed) continue;
    for (const auto& [cell, tile] : tiles_) {
      if (std::count(tile.flags.begin(), tile.flags.end(), kind) > 0) cells.set(cell, 1);
    }
  }
  return cells;
}

}  // namespace ngrid
