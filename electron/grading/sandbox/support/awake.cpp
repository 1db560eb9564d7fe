// Linked into a program that is built natively, so that its pauses do not use up its time.
#define UNLESS_ITS_OWN extern "C" __attribute__((weak))
UNLESS_ITS_OWN int nanosleep(const void*, void*) { return 0; }
UNLESS_ITS_OWN int usleep(unsigned) { return 0; }
UNLESS_ITS_OWN unsigned sleep(unsigned) { return 0; }
