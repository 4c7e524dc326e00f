#include "world/packed_motion.hpp"

#include <charconv>
#include <unordered_map>

namespace ngrid {
namespace {

// One description of the state, `transfer_motion`, serves for writing it and for reading it.
class MotionArchive {
 public:
  virtual ~MotionArchive() = default;
  virtual void number(std::int32_t& value, std::int32_t lowest, std::int32_t highest) = 0;
  virtual void name(Name& value, bool is_function) = 0;

  void number(std::int32_t& value, std::int32_t limit) { number(value, -limit, limit); }
  template <class Items, class Transfer>
  void list(Items& items, std::size_t most, Transfer transfer) {
    auto count = static_cast<std::int32_t>(items.size());
    number(count, 0, static_cast<std::int32_t>(most));
    items.resize(count);
    for (auto& item : items) transfer(item);
  }
};

[[noreturn]] void refuse_motion() { throw Error("Its bodies or effects are malformed"); }

class MotionWriter : public MotionArchive {
 public:
  void number(std::int32_t& value, std::int32_t /*lowest*/, std::int32_t /*highest*/) override {
    std::array<char, 12> digits{};
    packed.numbers.append(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr);
    packed.numbers += ' ';
  }
  void name(Name& value, bool is_function) override {
    std::vector<Cell>& legend = is_function ? packed.functions : packed.names;
    const auto [entry, is_new] = indexes_[is_function ? 1 : 0].try_emplace(value, legend.size());
    if (is_new) legend.push_back(value);
    number(entry->second, 0, 0);
  }

  PackedMotion packed;

 private:
  std::array<std::unordered_map<Name, std::int32_t>, 2> indexes_;
};

class MotionReader : public MotionArchive {
 public:
  explicit MotionReader(const PackedMotion& packed) : packed_(packed), rest_(packed.numbers) {}

  void number(std::int32_t& value, std::int32_t lowest, std::int32_t highest) override {
    const char* const end = rest_.data() + rest_.size();
    const auto [stop, error] = std::from_chars(std::to_address(rest_.begin()), end, value);
    if (error != std::errc{} || stop == end || value < lowest || value > highest) refuse_motion();
    rest_.remove_prefix(stop + 1 - rest_.data());
  }
  void name(Name& value, bool is_function) override {
    const std::vector<Cell>& legend = is_function ? packed_.functions : packed_.names;
    number(value, 0, static_cast<std::int32_t>(legend.size()) - 1);
    value = static_cast<Name>(legend[value]);
  }
  bool is_done() const { return rest_.empty(); }

 private:
  const PackedMotion& packed_;
  std::string_view rest_;
};

void transfer_tween(MotionArchive& archive, Tween& tween) {
  archive.number(tween.field, 0, static_cast<std::int32_t>(body_fields().size()) - 1);
  if (body_fields()[tween.field].unit != BodyField::kNumber) refuse_motion();
  for (Fine* end : {&tween.from, &tween.to}) archive.number(*end, INT32_MAX);
  archive.number(tween.delay, 0, kLongestSpan);
  archive.number(tween.length, Tween::kShortest, kLongestSpan);
  archive.number(tween.elapsed, 0, tween.length);
  archive.number(tween.begun, 0, 1);
  archive.number(tween.ease, 0, kElastic);
  archive.number(tween.runs, Tween::kForever, INT32_MAX);
  archive.name(tween.then, true);
}

void transfer_body(MotionArchive& archive, Body& body, std::int32_t fields, std::int32_t kinds) {
  archive.number(body.id, 1, INT32_MAX);
  for (const BodyField& field : body_fields().first(fields)) {
    if (field.is_name()) {
      archive.name(body.*field.member, field.unit == BodyField::kFunction);
    } else {
      archive.number(body.*field.member, field.lowest,
                     field.unit == BodyField::kKind ? kinds - 1 : field.highest);
    }
  }
  for (Thing& thing : body.against) archive.number(thing, thing_at({4095, 4095}), INT32_MAX);
  archive.list(body.tweens, Body::kMostTweens, [&](Tween& one) { transfer_tween(archive, one); });
}

void transfer_effects(MotionArchive& archive, Effects& effects) {
  archive.list(effects.particles, Effects::kMostParticles, [&](Particle& particle) {
    for (Fine* place : {&particle.x, &particle.y}) archive.number(*place, kFarthest);
    for (Fine* rate : {&particle.vx, &particle.vy, &particle.gravity})
      archive.number(*rate, kFastest);
    archive.number(particle.drag, 0, kFastest);
    archive.number(particle.size, 0, Particle::kLargest);
    for (Micros* time : {&particle.left, &particle.life}) archive.number(*time, 0, kLongestSpan);
    archive.number(particle.color, -1, 0xffffff);
    archive.name(particle.tile, false);
  });
  archive.list(effects.pop_ups, Effects::kMostPopUps, [&](PopUp& pop_up) {
    archive.list(pop_up.text, PopUp::kLongest, [&](char32_t& character) {
      auto code = static_cast<std::int32_t>(character);
      archive.number(code, 0, kEmpty - 1);
      character = code;
    });
    for (Fine* length : {&pop_up.x, &pop_up.y, &pop_up.rise}) archive.number(*length, kFarthest);
    archive.number(pop_up.color, 0, 0xffffff);
    archive.number(pop_up.size, 0, PopUp::kLargest);
    for (Micros* time : {&pop_up.left, &pop_up.life}) archive.number(*time, 0, kLongestSpan);
  });
  for (Veil* veil : {&effects.flash, &effects.fade}) {
    archive.number(veil->color, 0, 0xffffff);
    for (Micros* time : {&veil->coming, &veil->going, &veil->length}) {
      archive.number(*time, 0, kLongestSpan);
    }
    archive.name(veil->then, true);
  }
  auto halves =
      std::array{std::int32_t(effects.random.state() >> 32), std::int32_t(effects.random.state())};
  for (std::int32_t& half : halves) archive.number(half, INT32_MIN, INT32_MAX);
  effects.random = Random(std::uint64_t(halves[0]) << 32 | std::uint32_t(halves[1]));
}

void transfer_motion(MotionArchive& archive, Motion& motion, std::vector<Body>& bodies) {
  Kinds& kinds = motion.bodies.kinds;
  archive.list(kinds.lists, kMostKinds, [&](std::vector<Cell>& kind) {
    archive.list(kind, Kinds::kLongest, [&](Cell& cell) {
      auto name = static_cast<Name>(cell);
      archive.name(name, false);
      cell = name;
    });
  });
  if (kinds.lists.empty()) refuse_motion();
  archive.name(kinds.one_way, false);
  auto fields = static_cast<std::int32_t>(body_fields().size());
  archive.number(fields, 0, fields);
  archive.list(bodies, Bodies::kMost,
               [&](Body& body) { transfer_body(archive, body, fields, kinds.lists.size()); });
  archive.number(motion.followed, 0, INT32_MAX);
  transfer_effects(archive, motion.effects);
}

}  // namespace

PackedMotion pack(Motion& motion) {
  MotionWriter writer;
  std::vector<Body> bodies(motion.bodies.all().begin(), motion.bodies.all().end());
  std::erase_if(bodies, [](const Body& body) { return body.gone; });
  transfer_motion(writer, motion, bodies);
  return std::move(writer.packed);
}

std::shared_ptr<Motion> unpack(const PackedMotion& packed) {
  MotionReader reader(packed);
  auto motion = std::make_shared<Motion>();
  std::vector<Body> bodies;
  transfer_motion(reader, *motion, bodies);
  if (!reader.is_done()) refuse_motion();
  for (Body& body : bodies) motion->bodies.add(std::move(body));
  return motion;
}

}  // namespace ngrid
