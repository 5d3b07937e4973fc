#include "ingest/csv/convert.h"

#include "ingest/csv/digits.h"

size_t mc_convert_portably(const mc_csv_row *row, const uint32_t *columns, size_t count,
                           double *values) {
    size_t done = 0;
    while (done < count && mc_quick_integer(mc_csv_raw(row, columns[done]), &values[done])) {
        done++;
    }
    return done;
}

#if defined(__x86_64__)
#include <immintrin.h>

// NOLINTBEGIN(portability-simd-intrinsics): the portable converter stands beside these
#define AVX2 __attribute__((target("avx2")))
#define INLINED static inline __attribute__((always_inline))

enum { CELL = 16, GROUP = 4 };

/* The 16 bytes from offset n keep the last n of a vector. */
static const int64_t masks[4] = {0, 0, -1, -1};

typedef struct {
    const char *text;
    const uint32_t *starts;
    size_t fraction; /* 2 where cells end in ".0" */
    size_t misfits;  /* at least CELL once a cell is empty, too long or lacks its ".0" */
} cells;

/* A cell's digit values, at the end of 16 bytes, after zeros. */
AVX2 INLINED __m128i load_cell(cells *row, uint32_t column) {
    ptrdiff_t end = (ptrdiff_t)row->starts[column + 1] - 1 - (ptrdiff_t)row->fraction;
    size_t size = (size_t)end - row->starts[column];
    row->misfits |=
        (size - 1) | size | (row->fraction && memcmp(row->text + end, ".0", 2) != 0 ? CELL : 0);
    __m128i bytes = _mm_loadu_si128((const void *)(row->text + end - CELL));
    __m128i mask = _mm_loadu_si128((const void *)((const char *)masks + size % CELL));
    return _mm_and_si128(_mm_xor_si128(bytes, _mm_set1_epi8('0')), mask);
}

AVX2 INLINED __m256i join_into_fours(__m256i digits) {
    __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
}

AVX2 INLINED size_t convert_groups(cells row, const uint32_t *columns, size_t count,
                                   double *values) {
    /* Below 2^52, an integer is the low bits of the double that is 2^52 more. */
    const __m256d offset = _mm256_set1_pd(4503599627370496.0);
    size_t done = 0;
    for (; done + GROUP <= count; done += GROUP) {
        __m128i first = load_cell(&row, columns[done]);
        __m128i second = load_cell(&row, columns[done + 1]);
        __m256i even = _mm256_set_m128i(load_cell(&row, columns[done + 2]), first);
        __m256i odd = _mm256_set_m128i(load_cell(&row, columns[done + 3]), second);
        __m256i above_nine = _mm256_subs_epu8(_mm256_max_epu8(even, odd), _mm256_set1_epi8(9));
        if (row.misfits >= CELL || !_mm256_testz_si256(above_nine, above_nine)) {
            break;
        }
        __m256i fours = _mm256_packus_epi32(join_into_fours(even), join_into_fours(odd));
        __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10000));
        __m256i whole = _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100000000)),
                                         _mm256_srli_epi64(eights, 32));
        _mm256_storeu_pd(values + done,
                         _mm256_sub_pd(_mm256_or_pd(_mm256_castsi256_pd(whole), offset), offset));
    }
    return done;
}

AVX2 static size_t convert_with_avx2(const mc_csv_row *row, const uint32_t *columns, size_t count,
                                     double *values) {
    const char *text = row->text.data;
    size_t done = 0;
    while (done < count) {
        bool has_fraction = memcmp(text + row->starts.items[columns[done] + 1] - 3, ".0", 2) == 0;
        done += has_fraction ? convert_groups((cells){text, row->starts.items, 2, 0},
                                              columns + done, count - done, values + done)
                             : convert_groups((cells){text, row->starts.items, 0, 0},
                                              columns + done, count - done, values + done);
        size_t wanted = MC_MIN(count - done, GROUP);
        size_t singly = mc_convert_portably(row, columns + done, wanted, values + done);
        done += singly;
        if (singly < wanted) {
            break;
        }
    }
    return done;
}
// NOLINTEND(portability-simd-intrinsics)
#endif

mc_converter *mc_fastest_converter(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        return convert_with_avx2;
    }
#endif
    return mc_convert_portably;
}
