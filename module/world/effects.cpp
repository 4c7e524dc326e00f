#include "world/effects.hpp"

namespace ngrid {
namespace {

void step_veil(Veil& veil, Micros time, std::vector<Notice>& notices) {
  if (veil.coming == 0) {
    veil.going = std::max(0, veil.going - time);
    return;
  }
  veil.coming = std::max(0, veil.coming - time);
  if (veil.coming == 0 && veil.then != kNoName) notices.push_back({Notice::kThen, veil.then});
  if (veil.coming == 0) veil.then = kNoName;
}

}  // namespace

void Effects::add(const Burst& burst) {
  const auto about_zero = [&](Fine range) { return random.between(-range / 2, range / 2); };
  for (int made = 0; made < burst.count && particles.size() < kMostParticles; ++made) {
    Particle particle = burst.model;
    const Fine angle = burst.angle + about_zero(burst.spread);
    const Spot velocity = velocity_toward(angle, random.between(burst.speed / 4, burst.speed));
    particle.x = within(particle.x + about_zero(burst.area.x), kFarthest);
    particle.y = within(particle.y + about_zero(burst.area.y), kFarthest);
    particle.vx = velocity.x;
    particle.vy = velocity.y;
    particle.left = particle.life = random.between(particle.life / 2, particle.life);
    if (!burst.colors.empty()) particle.color = burst.colors[random.below(burst.colors.size())];
    particles.push_back(particle);
  }
}

void Effects::add(PopUp pop_up) {
  if (pop_up.text.size() > PopUp::kLongest) {
    throw Error("A pop-up has at most ", PopUp::kLongest, " characters");
  }
  pop_up.left = pop_up.life;
  if (pop_ups.size() < kMostPopUps) pop_ups.push_back(std::move(pop_up));
}

void Effects::step(Micros time, std::vector<Notice>& notices) {
  // One division here spares several for each particle.
  const Fine seconds = over(kFineOne, time);
  for (Particle& particle : particles) {
    const Fine kept = std::max<Fine>(0, kFineOne - times(particle.drag, seconds));
    particle.vx = static_cast<Fine>(times(particle.vx, kept));
    particle.vy = within(times(particle.vy, kept) + times(particle.gravity, seconds), kFastest);
    particle.x = within(particle.x + times(particle.vx, seconds), kFarthest);
    particle.y = within(particle.y + times(particle.vy, seconds), kFarthest);
    particle.left -= time;
  }
  std::erase_if(particles, [](const Particle& particle) { return particle.left <= 0; });
  for (PopUp& pop_up : pop_ups) pop_up.left -= time;
  std::erase_if(pop_ups, [](const PopUp& pop_up) { return pop_up.left <= 0; });
  step_veil(flash, time, notices);
  step_veil(fade, time, notices);
}

bool Effects::is_busy() const {
  return !particles.empty() || !pop_ups.empty() || flash.going > 0 || fade.going > 0;
}

}  // namespace ngrid
