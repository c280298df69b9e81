// Linked in by `warp-judge run`, to get the prints of a program that crashes or
// hangs. A C++ compiler reads it as C++.
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__((constructor)) static void unbuffer(void) {
  if (getenv("WARP_JUDGE_UNBUFFERED")) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    // After `sync_with_stdio(false)`, `cout` has a buffer of its own.
    static std::ios_base::Init streams;
    std::cout.setf(std::ios_base::unitbuf);
#endif
  }
}
