// What programs use of Windows's <conio.h>. A key is taken from the host by itself, with no Enter after it.
#pragma once
#include <stdio.h>

#ifdef __wasm__
extern "C" __attribute__((import_module("riposte"), import_name("key"))) int riposte_key();
#else
#include <stdlib.h>
// Built natively, it is typed a line for each key.
inline int riposte_key() {
  const int key = getchar();
  for (int next = key; next != '\n'; next = getchar())
    if (next == EOF) exit(0);
  return key == '\n' ? '\r' : key;
}
#endif

// A key is there only after it has been looked for a while, so that loops that wait for one or drain them both end.
inline int riposte_looks = 0;
inline int _kbhit() { return riposte_looks++ > 500; }
inline int _getch() { return riposte_looks = 0, riposte_key(); }
inline int _getche() { return putchar(_getch()); }

#define kbhit _kbhit
#define getch _getch
#define getche _getche
