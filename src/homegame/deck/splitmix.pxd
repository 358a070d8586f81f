# SplitMix64, by Steele, Lea and Flood, with Stafford's mixing. It is all here, and has no module,
# so that each caller's loop has it in line.

cdef inline unsigned long long mixed(unsigned long long bits) noexcept nogil:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31

cdef inline unsigned long long next_bits(unsigned long long* state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    return mixed(state[0])
