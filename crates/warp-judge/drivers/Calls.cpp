// Calls a solution's function. See README.md for the protocol.

#ifndef WARP_JUDGE_BARE
#include <bits/stdc++.h>
using namespace std;
#endif
#include <cstdio>
#include <memory>
#include <vector>

// This part comes before the user's code, out of reach of its macros.
namespace warp_judge {
using Matrix = std::vector<std::vector<int>>;
using Arguments = std::vector<Matrix>;

int number() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

template <class Call> int serve(Call call) {
  std::FILE *replies = std::fopen("../replies", "a");
  std::fputs("ready\n", replies);
  Arguments arguments;
  for (int rows = 0; !std::fflush(replies) && std::scanf("%d", &rows) == 1;) {
    arguments.push_back(Matrix(rows, std::vector<int>(number())));
    for (std::vector<int> &row : arguments.back()) {
      for (int &cell : row) {
        cell = number();
      }
    }
    if (std::getchar() == '\n') {
      const long long answer = call(arguments);
      std::fflush(stdout);
      std::fprintf(replies, "ok %lld\n", answer);
      arguments.clear();
    }
  }
  return 0;
}
} // namespace warp_judge

#define main warp_judge_users_main
#include "Solution.cpp"
#undef main

signed main() {
  return warp_judge::serve(
      [](warp_judge::Arguments &arguments) { return WARP_JUDGE_CALL; });
}
