// Operations on the bits of a 64-bit word.
#pragma once

#include <cstdint>
#if __cplusplus >= 202002L
#include <bit>
#endif

namespace firenet {

using Word = std::uint64_t;
constexpr int kWordBits = 64;
constexpr Word kTopBit = Word{1} << (kWordBits - 1);

#if __cplusplus >= 202002L
using std::bit_width;
using std::countr_zero;
using std::popcount;
#else  // The large submission is C++11, which has no <bit>.
inline int bit_width(Word bits) { return bits == 0 ? 0 : kWordBits - __builtin_clzll(bits); }
inline int countr_zero(Word bits) { return bits == 0 ? kWordBits : __builtin_ctzll(bits); }
inline int popcount(Word bits) { return __builtin_popcountll(bits); }
#endif

// Requires bit_count < kWordBits.
constexpr Word make_low_mask(int bit_count) { return (Word{1} << bit_count) - 1; }

// Both require bits != 0. In the subtraction, the borrow stops at the lowest set bit.
inline Word get_lowest_bit(Word bits) { return bits & ~(bits - 1); }
inline Word get_highest_bit(Word bits) { return Word{1} << (bit_width(bits) - 1); }

// Returns the run of set bits from `first_bit` upwards: the carry clears exactly those.
inline Word get_run(Word bits, Word first_bit) { return bits & ~(bits + first_bit); }

// Requires one run of set bits. Without a processor flag, popcount would be a library call.
inline int get_run_length(Word run) { return countr_zero(~(run >> countr_zero(run))); }

}  // namespace firenet
