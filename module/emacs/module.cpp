#include "emacs/module.hpp"

#include "system/export.hpp"

namespace ngrid::emacs {

void Module::install(const char* name, const char* docstring, int arity, bool variadic,
                     emacs_function function) {
  const std::ptrdiff_t most = variadic ? emacs_variadic_function : arity;
  env_.call("defalias", env_.intern(name),
            env_.checked(&emacs_env::make_function, arity, most, function, docstring, nullptr));
}

std::vector<Bindings::Bind>& Bindings::all() {
  static std::vector<Bind> binds;
  return binds;
}

}  // namespace ngrid::emacs

extern "C" {

NGRID_EXPORT int plugin_is_GPL_compatible;

NGRID_EXPORT int emacs_module_init(emacs_runtime* runtime) noexcept {
  using namespace ngrid::emacs;
  if (runtime->size < static_cast<std::ptrdiff_t>(sizeof(emacs_runtime))) return 1;
  emacs_env* raw = runtime->get_environment(runtime);
  if (raw->size < static_cast<std::ptrdiff_t>(sizeof(emacs_env_28))) return 2;
  Env env(raw);
  try {
    Module module(env);
    for (const Bindings::Bind bind : Bindings::all()) bind(module);
    env.call("provide", env.intern("ngrid-native"));
  } catch (...) {
    env.signal_current_exception();
  }
  return 0;
}
}
