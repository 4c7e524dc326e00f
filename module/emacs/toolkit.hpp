// What the toolkit's bindings share.
#pragma once

#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "toolkit/poll.hpp"

namespace ngrid::emacs {

// (X Y WIDTH HEIGHT)
template <>
struct Convert<Rect> {
  static Rect from(Env& env, Value value);
  static Value to(Env& env, Rect area);
};

// Lets C-g stop a long loop.
inline Poll quit_poll(Env& env) {
  return Poll([&env] { env.poll_quit(); });
}

void bind_paths(Module& module);
void bind_search(Module& module);

}  // namespace ngrid::emacs
