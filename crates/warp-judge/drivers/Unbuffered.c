// Linked in by `warp-judge run`, so that prints survive a crash or a time-out.
#include <stdio.h>

__attribute__((constructor)) static void unbuffer(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
}
