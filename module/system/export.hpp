// Marks what the module shows to Emacs. On Windows, link.cmake's list of exports does that alone.
#pragma once

#ifdef _WIN32
#define NGRID_EXPORT
#else
#define NGRID_EXPORT __attribute__((visibility("default")))
#endif
