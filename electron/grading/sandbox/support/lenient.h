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

// Each `switch (x)` of the student's is built as `switch (RiposteSwitch() = x)`, which tells the host that it ran.
extern "C" __attribute__((import_module("riposte"), import_name("switched"))) void riposte_switched();
struct RiposteSwitch {
  template <typename Choice>
  constexpr Choice operator=(Choice choice) const {
    if (!__builtin_is_constant_evaluated()) riposte_switched();
    return choice;
  }
};
