// The camera, and how layers answer to it.
#include "emacs/module.hpp"
#include "emacs/spots.hpp"

namespace ngrid::emacs {
namespace {

// Lisp names the camera's place by the corner of the cell that it centres on.
Spot camera_centre(Amount x, Amount y) {
  const auto centre = [](Fine at) { return std::min(at + kFineOne / 2, kFarthestFine); };
  return {centre(x.fine), centre(y.fine)};
}

void bind_camera(Module& module) {
  module.define("ngrid--set-camera", "Centre the view of STAGE on X, Y at once.\n\n(fn STAGE X Y)",
                [](Stage& stage, Amount x, Amount y) { stage.camera.jump(camera_centre(x, y)); });
  module.define("ngrid--aim-camera", "Have the camera of STAGE go to X, Y.\n\n(fn STAGE X Y)",
                [](Stage& stage, Amount x, Amount y) { stage.camera.aim(camera_centre(x, y)); });
  module.define("ngrid--camera", "Return the cell that the view of STAGE centres on.\n\n(fn STAGE)",
                [](Stage& stage) {
                  return Spot{stage.camera.at().x - kFineOne / 2,
                              stage.camera.at().y - kFineOne / 2};
                });
  module.define("ngrid--reset-camera", "Give STAGE a new camera.\n\n(fn STAGE)",
                [](Stage& stage) { stage.camera = Camera(); });
  module.define("ngrid--set-lag", "Make the camera of STAGE lag.\n\n(fn STAGE MICROSECONDS)",
                [](Stage& stage, std::int64_t time) { stage.camera.set_lag(time); });
  module.define("ngrid--shake", "Shake the view of STAGE.\n\n(fn STAGE CELLS MICROSECONDS)",
                [](Stage& stage, Amount cells, std::int64_t time) {
                  stage.camera.shake(std::min(cells.fine, Grid::kLargestSide * kFineOne), time);
                });
  module.define(
      "ngrid--advance-camera",
      "Let time pass for the camera of STAGE.  Return t if it shakes.\n\n(fn STAGE MICROSECONDS)",
      [](Stage& stage, std::int64_t time) {
        stage.camera.advance(time);
        return stage.camera.shaking();
      });
  module.define(
      "ngrid--set-pixels", "Give the cells of STAGE a side of PIXELS, or 0.\n\n(fn STAGE PIXELS)",
      [](Stage& stage, int pixels) { stage.pixels = std::clamp(pixels, 0, Stage::kMostPixels); });
  module.define(
      "ngrid--describe-layer",
      "Give LAYER its NAME, and say how it scrolls.\n\n(fn LAYER NAME RATE ACROSS DOWN BEHIND)",
      [](Env& env, Layer& layer, Value name, Spot rate, bool across, bool down, bool behind) {
        layer.name = name_from(env, name);
        layer.rate = rate;
        layer.repeats_across = across;
        layer.repeats_down = down;
        layer.behind = behind;
      });
}

const Bindings kCameraBindings(bind_camera);

}  // namespace
}  // namespace ngrid::emacs
