// What console programs use of <windows.h>. Time passes on the sandbox's clock, and the console ignores the rest.
#pragma once
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

using HANDLE = void*;
using HWND = void*;
using BOOL = int;
using BYTE = unsigned char;
using SHORT = short;
using WORD = unsigned short;
using UINT = unsigned;
using DWORD = unsigned long;
using TCHAR = char;

struct COORD { SHORT X, Y; };
struct SMALL_RECT { SHORT Left, Top, Right, Bottom; };
struct CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; };
struct CONSOLE_SCREEN_BUFFER_INFO { COORD dwSize, dwCursorPosition; WORD wAttributes; SMALL_RECT srWindow; COORD dwMaximumWindowSize; };

enum : int {
  FALSE, TRUE,
  FOREGROUND_BLUE = 0x01, FOREGROUND_GREEN = 0x02, FOREGROUND_RED = 0x04, FOREGROUND_INTENSITY = 0x08,
  BACKGROUND_BLUE = 0x10, BACKGROUND_GREEN = 0x20, BACKGROUND_RED = 0x40, BACKGROUND_INTENSITY = 0x80,
  STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12,
  ENABLE_PROCESSED_OUTPUT = 1, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4, CP_UTF8 = 65001,
};
#define INVALID_HANDLE_VALUE (HANDLE(-1))
#define TEXT(text) text

// Windows has these as macros, which take two different types. For one type, the library's own are preferred.
template <typename A, typename B> constexpr auto min(const A& a, const B& b) { return a < b ? a : b; }
template <typename A, typename B> constexpr auto max(const A& a, const B& b) { return a > b ? a : b; }

inline void Sleep(DWORD milliseconds) {
  const timespec pause{time_t(milliseconds / 1000), long(milliseconds % 1000) * 1000000};
  nanosleep(&pause, nullptr);
}
inline BOOL Beep(DWORD, DWORD milliseconds) { return Sleep(milliseconds), TRUE; }
inline unsigned long long GetTickCount64() {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * 1000ull + now.tv_nsec / 1000000;
}
inline DWORD GetTickCount() { return GetTickCount64(); }
inline HANDLE GetStdHandle(DWORD) { return &errno; }
inline HWND GetConsoleWindow() { return &errno; }
inline BOOL GetConsoleMode(HANDLE, DWORD* mode) { return *mode = 0, TRUE; }
inline BOOL GetConsoleScreenBufferInfo(HANDLE, CONSOLE_SCREEN_BUFFER_INFO* info) {
  return *info = {{80, 25}, {}, 7, {0, 0, 79, 24}, {80, 25}}, TRUE;
}

#define RIPOSTE_IGNORED(name) template <typename... Any> BOOL name(Any...) { return TRUE; }
RIPOSTE_IGNORED(SetConsoleTextAttribute) RIPOSTE_IGNORED(SetConsoleMode) RIPOSTE_IGNORED(FlushConsoleInputBuffer)
RIPOSTE_IGNORED(SetConsoleCP) RIPOSTE_IGNORED(SetConsoleOutputCP) RIPOSTE_IGNORED(MessageBeep)
RIPOSTE_IGNORED(SetConsoleTitle) RIPOSTE_IGNORED(SetConsoleTitleA) RIPOSTE_IGNORED(SetConsoleTitleW)
RIPOSTE_IGNORED(GetConsoleCursorInfo) RIPOSTE_IGNORED(SetConsoleCursorInfo)
RIPOSTE_IGNORED(FillConsoleOutputCharacter) RIPOSTE_IGNORED(FillConsoleOutputCharacterA) RIPOSTE_IGNORED(FillConsoleOutputAttribute)
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return TRUE; }
