// Runs a LeetCode solution. See README.md for the protocol.

#ifndef WARP_JUDGE_BARE
#include <bits/stdc++.h>
using namespace std;
#endif
#include <cstdio>
#include <memory>
#include <vector>

// Comes before the user's code, out of reach of macros such as `#define int`.
template <class Solver> int warp_judge_serve() {
  std::FILE *answers = std::fopen("answers", "a");
  for (int n = 0; answers && std::scanf("%d", &n) == 1;) {
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    for (std::vector<int> &row : board) {
      for (int &cell : row) {
        if (std::scanf("%d", &cell) != 1) {
          return 1;
        }
      }
    }
    const long long answer =
        std::make_unique<Solver>()->snakesAndLadders(board);
    std::fflush(stdout);
    std::fprintf(answers, "%lld\n", answer);
    std::fflush(answers);
  }
  return 0;
}

#define main warp_judge_users_main
#include "Solution.cpp"
#undef main

signed main() { return warp_judge_serve<Solution>(); }
