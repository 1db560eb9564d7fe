// What Visual Studio adds to the C library, and tells its users to use. The sizes that it asks for are not checked.
#pragma once

using errno_t = int;
#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof(*(array)))
#define _TRUNCATE size_t(-1)
#define printf_s printf
#define fprintf_s fprintf
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define stricmp strcasecmp
#define strcmpi strcasecmp
#define _strnicmp strncasecmp
#define strlwr _strlwr
#define strupr _strupr
#define _TCHAR char
#define _tmain main
#define _strdup strdup
#define strtok_s strtok_r

inline errno_t fopen_s(FILE** file, const char* name, const char* mode) { return !(*file = fopen(name, mode)); }
inline errno_t localtime_s(tm* parts, const time_t* time) { return !localtime_r(time, parts); }
inline errno_t ctime_s(char* to, size_t, const time_t* time) { return !ctime_r(time, to); }

// Each comes with a size after its buffer and, for an array, without.
inline errno_t strcpy_s(char* to, const char* from) { return strcpy(to, from), 0; }
inline errno_t strcpy_s(char* to, size_t, const char* from) { return strcpy_s(to, from); }
inline errno_t strcat_s(char* to, const char* from) { return strcat(to, from), 0; }
inline errno_t strcat_s(char* to, size_t, const char* from) { return strcat_s(to, from); }
inline errno_t strncpy_s(char* to, const char* from, size_t most) { return *to = 0, strncat(to, from, most), 0; }
inline errno_t strncpy_s(char* to, size_t, const char* from, size_t most) { return strncpy_s(to, from, most); }
template <typename... Values>
int sprintf_s(char* to, const char* format, Values... values) { return sprintf(to, format, values...); }
template <typename... Values>
int sprintf_s(char* to, size_t size, const char* format, Values... values) { return snprintf(to, size, format, values...); }

inline char* _strlwr(char* text) { for (char* at = text; *at; at++) *at = tolower(*at); return text; }
inline char* _strupr(char* text) { for (char* at = text; *at; at++) *at = toupper(*at); return text; }
inline char* itoa(int number, char* to, int base) { return sprintf(to, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number), to; }
inline char* _itoa(int number, char* to, int base) { return itoa(number, to, base); }
inline errno_t _itoa_s(int number, char* to, int base) { return !itoa(number, to, base); }
inline errno_t _itoa_s(int number, char* to, size_t, int base) { return !itoa(number, to, base); }
inline char* gets_s(char* to, size_t size) { return fgets(to, size, stdin) ? (to[strcspn(to, "\n")] = 0, to) : nullptr; }
template <size_t size>
char* gets_s(char (&to)[size]) { return gets_s(to, size); }

// These take a size after each place for text. The sizes are the only numbers, so dropping those leaves scanf's arguments.
struct RipostePlaces {
  void* at[16]{};
  int count = 0;
  template <typename... Any>
  RipostePlaces(Any... any) { (add(any), ...); }
  void add(void* place) { at[count++ % 16] = place; }
  void add(size_t) {}
};
template <typename... Any>
int fscanf_s(FILE* in, const char* format, Any... any) { return vfscanf(in, format, va_list(RipostePlaces(any...).at)); }
template <typename... Any>
int sscanf_s(const char* in, const char* format, Any... any) { return vsscanf(in, format, va_list(RipostePlaces(any...).at)); }
template <typename... Any>
int scanf_s(const char* format, Any... any) { return fscanf_s(stdin, format, any...); }
