// Put before every source. It gives what g++, Apple's Clang or Visual Studio gives a program that only asks for <iostream>.
#pragma once
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <istream>
#include <limits>
#include <stdexcept>
#include <string>
#include <strings.h>

#include "microsoft.h"

// Windows's, so that RAND_MAX + 1 does not overflow. The runtime's rand() keeps to it.
#undef RAND_MAX
#define RAND_MAX 32767

#if __cplusplus >= 202002L
// C++20 took this away, and none of those compilers starts in C++20.
namespace std {
template <typename Pointer>
  requires is_same_v<Pointer, char*>
istream& operator>>(istream& in, const Pointer& word) {
  string read;
  if (in >> read) strcpy(word, read.c_str());
  return in;
}
}  // namespace std
#endif

// The host is told when a `switch` of the student's begins and ends. The macro goes before the statement and leaves its
// condition alone, so it suits every form of `switch`, the library's too. The library's files are under /usr or support/.
extern "C" __attribute__((import_module("riposte"), import_name("switched"))) void riposte_switched(bool hasBegun);
struct RiposteSwitch {
  bool isOwn;
  constexpr RiposteSwitch(const char* file) : isOwn(file[0] != '/' && file[1] != 'u') { tell(true); }
#if __cplusplus >= 202002L
  constexpr ~RiposteSwitch() { tell(false); }
#endif
  constexpr void tell(bool hasBegun) {
    if (isOwn && !__builtin_is_constant_evaluated()) riposte_switched(hasBegun);
  }
};
#define switch if (RiposteSwitch riposteSwitch{__FILE__}; false) {} else switch

// g++ lets an array whose size is a variable have starting values. For Clang, this follows the declaration in their place.
#define RIPOSTE_FILL(array, ...) { \
  using Item = __remove_all_extents(__typeof__(array)); \
  const Item given[] = {__VA_ARGS__}; \
  for (size_t at = 0; at < sizeof array / sizeof(Item); at++) ((Item*)array)[at] = at < sizeof given / sizeof(Item) ? given[at] : Item(); \
}
