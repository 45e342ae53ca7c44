// GCC's header for the whole library.
#pragma once

#include <bits/implied.h>
#include <bitset>
#include <complex>
#include <deque>
#include <list>
#include <optional>
#include <stack>
#include <unordered_map>
#include <unordered_set>
