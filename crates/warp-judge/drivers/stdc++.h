// Stands in for GCC's header of this name, which is slow to compile and which
// Apple's compiler lacks. It has only what a search is likely to need.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Its `visit` collides with a common name, here as on the judge.
#if __cplusplus >= 201703L
#include <variant>
#endif

#ifdef WARP_JUDGE_ALL_HEADERS
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#else
#include <cfloat>
#include <chrono>
#include <ctime>
#include <forward_list>
#include <iomanip>
#include <iterator>
#include <memory>
#include <random>
#include <stdexcept>
#if __cplusplus >= 202002L
#include <bit>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#endif
#endif
#endif
