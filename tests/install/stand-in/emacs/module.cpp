// A module that compiles in a second, for testing the build. It says what it was built from.
#include <emacs-module.h>

#include <array>

int stand_in_version();

namespace {

emacs_value describe(emacs_env* env, ptrdiff_t /*count*/, emacs_value* /*arguments*/,
                     void* /*data*/) noexcept {
  std::array facts{env->make_integer(env, stand_in_version()),
                   env->make_integer(env, EMACS_MAJOR_VERSION)};
  return env->funcall(env, env->intern(env, "list"), facts.size(), facts.data());
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

int plugin_is_GPL_compatible;

__attribute__((visibility("default"))) int emacs_module_init(emacs_runtime* runtime) noexcept {
  emacs_env* env = runtime->get_environment(runtime);
  std::array definition{env->intern(env, "ngrid--stand-in"),
                        env->make_function(env, 0, 0, describe, nullptr, nullptr)};
  env->funcall(env, env->intern(env, "fset"), definition.size(), definition.data());
  emacs_value feature = env->intern(env, "ngrid-native");
  env->funcall(env, env->intern(env, "provide"), 1, &feature);
  return 0;
}
}
#pragma GCC visibility pop
