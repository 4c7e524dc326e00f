// How bodies and effects look.
#include "world/easing.hpp"
#include "world/motion.hpp"

namespace ngrid {
namespace {

std::uint8_t in_255ths(Fine share) { return (share * 255 + kFineOne / 2) / kFineOne; }

// It stays solid until the last third of its life.
std::uint8_t fading(Micros left, Micros life) { return in_255ths(share_of(left, life / 3)); }

Figure figure_of(const Body& body) {
  Figure figure;
  figure.fixed = body.fixed != 0;
  figure.mirror = body.mirror != 0;
  figure.flip = body.flip != 0;
  figure.opacity = in_255ths(body.opacity);
  figure.at = {body.x, body.y};
  figure.size = {within(std::int64_t{body.scale} * kFineOne / body.stretch, kLargestBox),
                 static_cast<Fine>(times(body.scale, body.stretch))};
  figure.turn = body.angle / 360;
  figure.tile = body.tile;
  if (body.layer != kNoName) figure.layer = body.layer;
  if (body.flash_left > 0) {
    figure.tint = {Color::from_rgb(body.flash_color),
                   in_255ths(eased(kEaseOut, share_of(body.flash_left, body.flash_length)))};
  } else if (body.color >= 0) {
    figure.tint = {Color::from_rgb(body.color), in_255ths(body.amount)};
  }
  return figure;
}

Figure figure_of(const Particle& particle) {
  Figure figure;
  figure.at = {particle.x, particle.y};
  figure.size = {particle.size, particle.size};
  if (particle.color >= 0) figure.tint = {Color::from_rgb(particle.color), 255};
  if (particle.tile == kNoName) {
    figure.kind = Figure::kDot;
    // A dot shrinks away, which keeps to the game's own colours.
    if (particle.left < particle.life / 2) {
      figure.size.x = times(particle.size, share_of(particle.left, particle.life / 2));
    }
  } else {
    figure.tile = particle.tile;
    figure.at = {particle.x - kFineOne / 2, particle.y - kFineOne / 2};
    figure.opacity = fading(particle.left, particle.life);
  }
  return figure;
}

void draw_pop_up(const PopUp& pop_up, Scene& scene) {
  Figure figure;
  figure.kind = Figure::kText;
  const Fine risen = eased(kEaseOut, kFineOne - share_of(pop_up.left, pop_up.life));
  figure.at = {pop_up.x, pop_up.y - kFineOne / 2 - static_cast<Fine>(times(pop_up.rise, risen))};
  figure.opacity = fading(pop_up.left, pop_up.life);
  figure.tint = {Color::from_rgb(pop_up.color), 255};
  figure.tile = scene.captions.size();
  scene.figures.push_back(figure);
  scene.captions.push_back({pop_up.text, pop_up.size, Align::kCenter, 0, kBlack});
}

}  // namespace

void Motion::draw(Spot corner, Spot far_corner, Scene& scene) const {
  const auto is_near = [&](Fine x, Fine y, std::int64_t reach) {
    return x + reach > corner.x && x - reach < far_corner.x && y + reach > corner.y &&
           y - reach < far_corner.y;
  };
  constexpr Micros kBlink = kSecond / 10;
  for (const Body& body : bodies.all()) {
    if (body.gone || body.tile == kNoName || body.blink / kBlink % 2 == 1) continue;
    scene.figures.push_back(figure_of(body));
  }
  for (const Particle& particle : effects.particles) {
    if (particle.tile != kNoName || is_near(particle.x, particle.y, particle.size + kFineOne)) {
      scene.figures.push_back(figure_of(particle));
    }
  }
  for (const PopUp& pop_up : effects.pop_ups) draw_pop_up(pop_up, scene);
}

Tint Motion::veil() const {
  const Veil& veil = effects.fade.amount() >= effects.flash.amount() ? effects.fade : effects.flash;
  return veil.amount() == 0 ? Tint{} : Tint{Color::from_rgb(veil.color), in_255ths(veil.amount())};
}

}  // namespace ngrid
