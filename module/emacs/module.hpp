// Defining Lisp functions from C++ lambdas.
#pragma once

#include "emacs/convert.hpp"

namespace ngrid::emacs {

// As a binding's last parameter, it takes any further arguments.
using Options = std::span<const Value>;

class Module {
 public:
  explicit Module(Env& env) : env_(env) {}

  // The lambda's parameters, after an optional Env&, are the function's arguments. Its
  // exceptions become signals. The docstring ends with "\n\n(fn ARGUMENTS)".
  template <class Lambda>
  void define(const char* name, const char* docstring, Lambda /*body*/) {
    using Bound = Binding<Lambda, decltype(&Lambda::operator())>;
    install(name, docstring, Bound::kArity, Bound::kVariadic, &Bound::enter);
  }

 private:
  template <class Lambda, bool kTakesEnv, class Result, class... Parameters>
  struct Caller {
    static constexpr bool kVariadic = (std::is_same_v<Parameters, Options> || ...);
    static constexpr int kArity = sizeof...(Parameters) - int{kVariadic};

    static Value enter(emacs_env* raw, std::ptrdiff_t count, Value* values,
                       void* /*data*/) noexcept {
      Env env(raw);
      const Options arguments(values, count);
      try {
        if constexpr (std::is_void_v<Result>) {
          run(env, arguments, std::index_sequence_for<Parameters...>{});
          return env.nil();
        } else {
          return env.make(run(env, arguments, std::index_sequence_for<Parameters...>{}));
        }
      } catch (...) {
        env.signal_current_exception();
        return nullptr;
      }
    }

    template <class T>
    static decltype(auto) argument(Env& env, Options arguments, std::size_t index) {
      if constexpr (std::is_same_v<T, Options>) {
        return arguments.subspan(index);
      } else {
        return env.as<T>(arguments[index]);
      }
    }

    template <std::size_t... kIndex>
    static Result run([[maybe_unused]] Env& env, [[maybe_unused]] Options arguments,
                      std::index_sequence<kIndex...> /*indexes*/) {
      if constexpr (kTakesEnv) {
        return Lambda{}(env, argument<std::decay_t<Parameters>>(env, arguments, kIndex)...);
      } else {
        return Lambda{}(argument<std::decay_t<Parameters>>(env, arguments, kIndex)...);
      }
    }
  };

  template <class Lambda, class Signature>
  struct Binding;
  template <class Lambda, class Result, class... Parameters>
  struct Binding<Lambda, Result (Lambda::*)(Parameters...) const>
      : Caller<Lambda, false, Result, Parameters...> {};
  template <class Lambda, class Result, class... Parameters>
  struct Binding<Lambda, Result (Lambda::*)(Env&, Parameters...) const>
      : Caller<Lambda, true, Result, Parameters...> {};

  void install(const char* name, const char* docstring, int arity, bool variadic,
               emacs_function function);

  Env& env_;
};

// A file's constant of this type has its functions defined when Emacs loads the module.
class Bindings {
 public:
  using Bind = void (*)(Module&);

  explicit Bindings(Bind bind) noexcept { all().push_back(bind); }
  static std::vector<Bind>& all();
};

}  // namespace ngrid::emacs
