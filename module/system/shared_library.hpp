// A library that is looked for at run time, so that building needs neither it nor its headers.
#pragma once

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace ngrid {

class SharedLibrary {
 public:
  // With a null name, the libraries that the program has loaded already. None is ever closed.
  explicit SharedLibrary([[maybe_unused]] const char* name) {
#ifndef _WIN32
    handle_ = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
#endif
  }

  // Sets `function`, and returns whether the library has it.
  template <class Function>
  bool find([[maybe_unused]] const char* name, Function*& function) const {
    function = nullptr;
#ifndef _WIN32
    if (handle_ != nullptr) function = reinterpret_cast<Function*>(dlsym(handle_, name));
#endif
    return function != nullptr;
  }

 private:
  [[maybe_unused]] void* handle_ = nullptr;
};

}  // namespace ngrid
