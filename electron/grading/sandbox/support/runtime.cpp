// Linked into every program, to give it what the compiler's C and C++ libraries for WebAssembly leave out.
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <unistd.h>

#define FROM_HOST(name) __attribute__((import_module("riposte"), import_name(name)))
#define TO_HOST(name) __attribute__((export_name(name)))

extern "C" {
FROM_HOST("lacks_threads") void riposte_lacks_threads();
FROM_HOST("out_of_memory") void riposte_out_of_memory();
FROM_HOST("is_observed") bool riposte_is_observed();
FROM_HOST("rolled") void riposte_rolled();
FROM_HOST("seeded") void riposte_seeded(unsigned);
FROM_HOST("threw") void riposte_threw(const char* words, size_t length);
FROM_HOST("loads") void riposte_loads(void* at, int size);
FROM_HOST("stores") void riposte_stores(void* at, int size);
FROM_HOST("compares") void riposte_compares(int a, int b);

// In the build that traces a failure, the compiler calls these before each load, store and comparison of the student's.
#define ON_MEMORY(size) \
  void __sanitizer_cov_load##size(void* at) { riposte_loads(at, size); } \
  void __sanitizer_cov_store##size(void* at) { riposte_stores(at, size); }
#define ON_COMPARING(size, Number) \
  void __sanitizer_cov_trace_cmp##size(Number a, Number b) { riposte_compares(a, b); } \
  void __sanitizer_cov_trace_const_cmp##size(Number constant, Number b) { riposte_compares(b, constant); }
ON_MEMORY(1) ON_MEMORY(2) ON_MEMORY(4) ON_MEMORY(8) ON_MEMORY(16)
ON_COMPARING(1, int8_t) ON_COMPARING(2, int16_t) ON_COMPARING(4, int32_t) ON_COMPARING(8, int64_t)
void __sanitizer_cov_trace_switch(uint64_t, uint64_t*) {}

// The linker puts these in front of the library's functions, so that a traced run shows which line reads each number
// from a stream, and which writes each piece of a file.
void* __real__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi(void*, int*);
void* __wrap__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi(void* stream, int* number) {
  const int before = *number;
  __real__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi(stream, number);
  const int read = *number;
  return *number = before, riposte_stores(number, 4), *number = read, stream;
}
void __real__ZNSt3__28ios_base4initEPv(std::ios_base*, void*);
void __wrap__ZNSt3__28ios_base4initEPv(std::ios_base* stream, void* buffer) {
  __real__ZNSt3__28ios_base4initEPv(stream, buffer), stream->setf(std::ios_base::unitbuf);
}
FILE* __real_fopen(const char*, const char*);
FILE* __wrap_fopen(const char* name, const char* mode) {
  FILE* file = __real_fopen(name, mode);
  if (file && *mode != 'r') setbuf(file, nullptr);
  return file;
}

// The compiler calls this in place of a division by zero. It makes one that the host can see.
__attribute__((no_sanitize("undefined"))) void __ubsan_handle_divrem_overflow_minimal_abort() {
  volatile int zero = 0;
  zero = getpid() / zero;
}

TO_HOST("has_read_failed") bool riposte_has_read_failed() { return std::cin.fail(); }

// Dice of 15 bits, as on Windows, which the host can see rolled and seeded.
static uint64_t dice;
void srand(unsigned seed) { riposte_seeded(seed), dice = seed - 1; }
int rand() { return riposte_rolled(), (dice = 6364136223846793005ull * dice + 1) >> 49; }

// Output is buffered, for speed, and the host flushes it whenever the program waits or stops.
TO_HOST("flush") void riposte_flush() { fflush(stdout); }

// A trap ends the program where it stands. An exception from the host would run its destructors first.
TO_HOST("stop") void riposte_stop() { __builtin_trap(); }

int system(const char*) { return 0; }
int pthread_create(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*) { return riposte_lacks_threads(), 1; }

// Some programs seed their dice with it.
int getpid() { return arc4random_uniform(30000) + 2; }
}

// What `new` gives holds rubbish, as a variable that was never set does.
void* operator new(size_t size) {
  void* memory = malloc(size ? size : 1);
  if (!memory) riposte_out_of_memory();
  return memset(memory, 0xff, size);
}

// The working folder is not the root, so that the host can tell a full path from a name.
__attribute__((constructor(101))) static void prepare() {
  static char buffer[1 << 14];
  // Unbuffered, each piece of text reaches the host from the line that prints it.
  setvbuf(stdout, buffer, riposte_is_observed() ? _IONBF : _IOFBF, sizeof buffer);
  chdir("/work");
}

// ---- Exceptions. The compiler emits the throw and the unwinding, and calls the functions below, whose names and
// tables are those of the Itanium C++ ABI. A run is short, so nothing thrown is ever freed.

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {
struct alignas(16) Header {
  const std::type_info* type;
  void* asCaught;
  Header* outer;
};

Header* beingHandled;
// What the library says of the exception that it is about to throw.
char libraryWords[120];

Header* headerOf(void* object) { return static_cast<Header*>(object) - 1; }

// The library's type_info has this third virtual function, and no header that declares it.
struct CatchableType : std::type_info {
  virtual void first() const;
  virtual void second() const;
  virtual bool catches(const std::type_info* thrown, void*& object) const;
};

struct TableReader {
  const uint8_t* at;

  int next(bool isSigned = false) {
    int value = 0;
    for (int shift = 0;; shift += 7) {
      const uint8_t byte = *at++;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return isSigned && (byte & 0x40) ? value - (0x80 << shift) : value;
    }
  }
};

// The number of the first clause at a landing pad that takes the exception, or 0.
int clauseFor(Header* header, const uint8_t* table, int pad) {
  const bool hasTypes = table[1] != 0xff;
  if (!hasTypes) return 0;
  TableReader reader{table + 2};
  const int typesOffset = reader.next();
  const auto typesEnd = reinterpret_cast<const CatchableType* const*>(reader.at + typesOffset);
  reader.at++;
  const int sitesLength = reader.next();
  const uint8_t* actions = reader.at + sitesLength;
  for (int skipped = 0; skipped < 2 * pad + 1; skipped++) reader.next();

  const int action = reader.next();
  for (reader.at = action ? actions + action - 1 : nullptr; reader.at;) {
    const int clause = reader.next(true);
    header->asCaught = header + 1;
    const CatchableType* type = clause > 0 ? typesEnd[-clause] : nullptr;
    if (clause > 0 && (!type || type->catches(header->type, header->asCaught))) return clause;
    const uint8_t* base = reader.at;
    const int step = reader.next(true);
    reader.at = step ? base + step : nullptr;
  }
  return 0;
}
}  // namespace

extern "C" {
struct {
  int pad;
  const uint8_t* table;
  int clause;
} __wasm_lpad_context;

int _Unwind_CallPersonality(Header* header) {
  __wasm_lpad_context.clause = clauseFor(header, __wasm_lpad_context.table, __wasm_lpad_context.pad);
  return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept { return static_cast<Header*>(malloc(sizeof(Header) + size)) + 1; }
void __cxa_free_exception(void* object) noexcept { free(headerOf(object)); }
void* __cxa_get_exception_ptr(void* header) noexcept { return static_cast<Header*>(header)->asCaught; }

void __cxa_throw(void* object, std::type_info* type, void* (*)(void*)) {
  *headerOf(object) = {type, object, nullptr};
  riposte_threw(libraryWords, strlen(libraryWords));
  *libraryWords = 0;
  __builtin_wasm_throw(0, headerOf(object));
}

void* __cxa_begin_catch(void* thrown) noexcept {
  const auto header = static_cast<Header*>(thrown);
  header->outer = beingHandled;
  beingHandled = header;
  return header->asCaught;
}

void __cxa_end_catch() { beingHandled = beingHandled->outer; }

void __cxa_rethrow() {
  if (!beingHandled) abort();
  __builtin_wasm_throw(0, beingHandled);
}
}

// The library was built without exceptions. Where it would throw, it calls this with the type's name first.
[[noreturn]] void libraryThrows(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void libraryThrows(const char* format, ...) {
  const std::string type(format, strcspn(format, " "));
  va_list rest;
  va_start(rest, format);
  const char* what = strstr(format, "\"%s\"") ? va_arg(rest, const char*) : "";
  va_end(rest);
  snprintf(libraryWords, sizeof libraryWords, "%s, from %s", type.c_str(), *what ? what : "the library");
  if (type == "invalid_argument") throw std::invalid_argument(what);
  if (type == "out_of_range") throw std::out_of_range(what);
  if (type == "length_error") throw std::length_error(what);
  if (type == "ios_base::failure") throw std::ios_base::failure(what);
  if (type == "runtime_error" || type == "filesystem_error") throw std::runtime_error(what);
  abort();
}
